<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE properties SYSTEM "http://java.sun.com/dtd/properties.dtd">
<properties>
<entry key="{0} It ran out of memory: use fewer connections, or raise its limit with --jvm-arg."
  >{0}它的内存耗尽了：请减少连接数，或用 --jvm-arg 提高内存上限。</entry>
<entry key="in the second process, which measures threads and memory, {0}"
  >在测量线程数和内存的第二个进程中，{0}</entry>
<entry key="taskset could not move the server to its cores. Run with --no-pin."
  >taskset 无法把服务器绑定到指定的核心。请加上 --no-pin 再运行。</entry>
<entry key="asked for {0}, the server {1}.">请求 {0} 时，服务器{1}。</entry>
<entry key="the server stopped working under the load: asked for {0} afterwards, it {1}."
  >服务器在负载下停止了工作：之后请求 {0} 时，它{1}。</entry>
<entry key="status">状态</entry>
<entry key="the machine's limit on open files was reached. This is not the server's fault. Raise the limit (ulimit -n), or use fewer connections."
  >达到了本机打开文件数的上限，这不是服务器的问题。请提高上限（ulimit -n），或减少连接数。</entry>
<entry key="the machine ran out of local ports. This is not the server's fault. Use fewer connections or keep-alive; 'hellobench doctor' shows how to get more ports."
  >本机的本地端口耗尽了，这不是服务器的问题。请减少连接数或使用长连接；“hellobench doctor”会给出增加端口的办法。</entry>
<entry key="the server had an error under the load.">服务器在负载下出错了。</entry>
<entry key="it held no rate with a p99 within {0} ms. At {1} requests per second, it answered {2} per second{3}. Raise --slo, or offer lower rates."
  >在任何速率下，它的 p99 都无法保持在 {0} ms 以内。每秒发送 {1} 个请求时，它每秒响应 {2} 个{3}。请放宽 --slo，或降低请求速率。</entry>
<entry key=" with a p99 of {0} ms">，p99 为 {0} ms</entry>
<entry key="the operating system reported an error: {0}">操作系统报告了错误：{0}</entry>
<entry key="this Java has no jcmd to fetch the recording. Use a full JDK."
  >这个 Java 没有 jcmd，无法取回记录。请使用完整的 JDK。</entry>
<entry key="jcmd could not save the recording. See jfr.txt in the profile's folder."
  >jcmd 无法保存记录。请查看性能剖析目录中的 jfr.txt。</entry>
<entry key="nothing listens at its URL. Start it, or correct the URL.">它的 URL 上没有程序在监听。请启动它，或改正 URL。</entry>
<entry key="its service {0} failed: {1}">它的依赖服务 {0} 出错了：{1}</entry>
<entry key="{0} The service's log says: '{1}'.">{0}该依赖服务的日志写道：'{1}'。</entry>
<entry key="jstat could not read the server's heap. Use a full JDK, without -XX:-UsePerfData."
  >jstat 无法读取服务器的堆。请使用完整的 JDK，且不要加 -XX:-UsePerfData。</entry>
<entry key="a request for {0} did not stay waiting ({1}). Give 'hold' a path that waits for a minute."
  >对 {0} 的请求没有保持等待（{1}）。请给 'hold' 一个会等待一分钟的路径。</entry>
<entry key="the relay in front of it ended. See relay.err.">它前面的中继进程结束了。请查看 relay.err。</entry>
  <entry key="taskset could not move sb to its cores. Run with --no-pin.">taskset 无法把 sb 绑定到指定的核心。请加上 --no-pin 再运行。</entry>
</properties>
