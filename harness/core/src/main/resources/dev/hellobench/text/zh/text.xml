<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE properties SYSTEM "http://java.sun.com/dtd/properties.dtd">
<properties>
<entry key="{0} h">{0} 小时</entry>
<entry key="{0} min">{0} 分钟</entry>
<entry key=" and "> 和 </entry>
<entry key="pass">通过</entry>
<entry key="server">服务器</entry>
</properties>
