<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE properties SYSTEM "http://java.sun.com/dtd/properties.dtd">
<properties>
<entry key="{0} h">{0} 小时</entry>
<entry key="{0} min">{0} 分钟</entry>
<entry key=" and "> 和 </entry>
<entry key="pass">通过</entry>
<entry key="server">服务器</entry>
<entry key="key">键</entry>
<entry key="scenario">场景</entry>
<entry key="set of flags">参数组</entry>
<entry key="collector">垃圾收集器</entry>
<entry key="preset">预设</entry>
<entry key="figure">指标</entry>
<entry key="language">语言</entry>
<entry key="suite">套件</entry>
<entry key="tool">压测工具</entry>
<entry key="warning">警告</entry>
<entry key="choice">选项值</entry>
<entry key="unknown {0} '{1}'. Did you mean '{2}'? Choose from: {3}."
  >未知的{0}“{1}”。你是不是想写“{2}”？可选：{3}。</entry>
<entry key="unknown {0} '{1}'. Choose from: {2}.">未知的{0}“{1}”。可选：{2}。</entry>
<entry key="'{0}' is not a duration. Write it like 500ms, 20s or 2m."
  >“{0}”不是时长。请写成 500ms、20s 或 2m 这样的形式。</entry>
</properties>
