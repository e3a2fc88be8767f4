<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE properties SYSTEM "http://java.sun.com/dtd/properties.dtd">
<properties>
<entry key="Install it with: {0}">安装命令：{0}</entry>
<entry key="Install it with: choco install apache-httpd, and add Apache's bin folder to the PATH"
  >请用 choco install apache-httpd 安装，并把 Apache 的 bin 目录加入 PATH</entry>
<entry key="{0} cannot pipeline requests. Use --tool builtin.">{0} 不支持流水线请求。请用 --tool builtin。</entry>
<entry key="Build it with: mvn verify">构建命令：mvn verify</entry>
<entry key="on Java {0}">运行于 Java {0}</entry>
<entry key="{0} with a wrong status">{0} 次状态码不对</entry>
<entry key="{0} with a timeout">{0} 次超时</entry>
<entry key="{0} with a wrong body">{0} 次响应体不对</entry>
<entry key="{0} with a different length">{0} 次长度不同</entry>
<entry key="{0} with a failure to connect">{0} 次连接失败</entry>
<entry key="{0} with a broken connection">{0} 次连接中断</entry>
<entry key="{0} with a read error">{0} 次读取出错</entry>
<entry key="{0} with a write error">{0} 次写入出错</entry>
<entry key="{0} with an exception in the tool">{0} 次工具内部异常</entry>
<entry key="{0} with an unnamed error">{0} 次原因不明</entry>
<entry key="{0} It said: {1}">{0}它的输出是：{1}</entry>
<entry key="the generator ended or hung without a result.">内置压测工具退出或卡住了，没有给出结果。</entry>
<entry key="ok">成功</entry>
<entry key="failed">失败</entry>
<entry key="errors">错误率</entry>
<entry key="it is not the generator's line of JSON">输出不是内置压测工具的那一行 JSON</entry>
<entry key="{0} gave no result: {1}.">{0} 没有给出结果：{1}。</entry>
<entry key="{0} It ended with: {1}">{0}它最后的输出是：{1}</entry>
<entry key="{0} counts status {1} as an error. Use --tool builtin."
  >{0} 会把状态码 {1} 算作错误。请使用 --tool builtin。</entry>
<entry key="it has no '{0}' line">输出中没有“{0}”这一行</entry>
<entry key="It is a Windows program (choco install SuperBenchmarker); here, use --tool builtin"
  >它是 Windows 程序（choco install SuperBenchmarker）；在本机请用 --tool builtin</entry>
<entry key="{0} kept printing, and was stopped before it filled the disk."
  >{0} 不停地输出，已在它写满磁盘之前将其停止。</entry>
<entry key="{0} was still running after {1}, and was stopped.">{0} 运行了 {1}仍未结束，已被终止。</entry>
<entry key="us">微秒</entry>
<entry key="It has no Windows build; run hellobench in WSL, and there: sudo apt install wrk"
  >它没有 Windows 版本；请在 WSL 中运行 hellobench，并在其中安装：sudo apt install wrk</entry>
<entry key="the JMeter engine on {0} did not start in time.">{0} 上的 JMeter 引擎没有及时启动。</entry>
<entry key="the JMeter engine on {0} was lost, so its part of the load is missing."
  >{0} 上的 JMeter 引擎已失联，它承担的那部分负载也随之丢失。</entry>
<entry key="JMETER_HOME is '{0}', which has no {1}. Set it to JMeter's folder, or unset it to use the JMeter that comes with hellobench."
  >JMETER_HOME 是“{0}”，但其中没有 {1}。请把它设为 JMeter 的目录，或者取消这个变量，改用 hellobench 自带的 JMeter。</entry>
<entry key="it did not finish its plan; {0}.log may say why">测试计划没有执行完，{0}.log 中可能有原因</entry>
<entry key="it is not CSV">输出不是 CSV</entry>
<entry key="it has no '{0}' column">输出中没有“{0}”这一列</entry>
<entry key="{0} cannot open a new connection for each request. Use --tool builtin."
  >{0} 无法为每个请求新建连接。请用 --tool builtin。</entry>
<entry key="{0} can use at most {1} connections. Use --tool builtin."
  >{0} 最多支持 {1} 个连接。请用 --tool builtin。</entry>
<entry key="{0} can send only plain GET requests. Use --tool builtin."
  >{0} 只能发送普通的 GET 请求。请用 --tool builtin。</entry>
<entry key="{0} cannot measure HEAD requests. Use --tool builtin."
  >{0} 无法测量 HEAD 请求。请用 --tool builtin。</entry>
<entry key="{0} would change a ${ or a control character in this request. Use --tool builtin."
  >{0} 会改动这个请求中的 ${ 或控制字符。请用 --tool builtin。</entry>
<entry key="load hosts get the JMeter that comes with hellobench, and all must have the same one. Unset JMETER_HOME."
  >压测机使用 hellobench 自带的 JMeter，而且各处的 JMeter 必须相同。请取消 JMETER_HOME。</entry>
<entry key="{0} needs a connection for each of the {1} load hosts. Raise --connections."
  >{0} 需要为 {1} 台压测机各分配至少一个连接。请调大 --connections。</entry>
<entry key="keytool could not make a key for JMeter's engines. Use a full JDK."
  >keytool 无法为 JMeter 引擎生成密钥。请使用完整的 JDK。</entry>
<entry key="it has no sample of {0}">输出中没有 {0} 的样本</entry>
<entry key="{0} from JMETER_HOME">{0}（来自 JMETER_HOME）</entry>
<entry key="{0} cannot send a body from a file. Use --tool builtin."
  >{0} 不能发送来自文件的请求体。请使用 --tool builtin。</entry>
<entry key="{0} cannot send a mix or hold requests. Use --tool builtin."
  >{0} 不能发送混合请求，也不能让请求保持等待。请使用 --tool builtin。</entry>
  <entry key="sb stopped right after its start, {0} times in a row. It does that on a busy machine: close other programs, or use --tool builtin.">sb 连续 {0} 次刚启动就停止了。机器繁忙时它会这样：请关闭其他程序，或使用 --tool builtin。</entry>
</properties>
