<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE properties SYSTEM "http://java.sun.com/dtd/properties.dtd">
<properties>
<entry key="another run is measuring on this machine ({0}). Try again when it has ended."
  >本机上另有一次运行正在测量（{0}）。请等它结束后再试。</entry>
<entry key="Another run is measuring on this machine ({0}). Waiting for it to end."
  >本机上另有一次运行正在测量（{0}）。正在等待它结束。</entry>
<entry key="cannot open {0}, which keeps two runs from measuring at once. Name another file in HELLOBENCH_LOCK."
  >无法打开 {0}，它用来防止两次运行同时测量。请用 HELLOBENCH_LOCK 指定另一个文件。</entry>
<entry key="no TLS connection to {0}: {1}. For a self-signed certificate, add --insecure."
  >无法与 {0} 建立 TLS 连接：{1}。如果是自签名证书，请加上 --insecure。</entry>
<entry key="no TLS connection to {0}: {1}. Check the host's name, and that this port speaks HTTPS."
  >无法与 {0} 建立 TLS 连接：{1}。请检查主机名，并确认这个端口使用 HTTPS。</entry>
<entry key="cannot connect to {0} ({1}). Start the server, and check host and port."
  >无法连接到 {0}（{1}）。请先启动服务器，并核对主机和端口。</entry>
<entry key="The machine slept or was stopped for {0}, so this is measured again."
  >机器休眠或被暂停了 {0}，因此重新测量。</entry>
<entry key="there is no 'servers' folder above {0}. Start hellobench with scripts/hellobench, from where it was built."
  >{0} 的上级目录中没有“servers”文件夹。请在构建 hellobench 的位置用 scripts/hellobench 启动它。</entry>
<entry key="The folder of the JDK to measure. Default: the JDK that runs hellobench."
  >被测 JDK 的目录。默认：运行 hellobench 的 JDK。</entry>
<entry key="An extra flag for the measured JVM. Can be repeated."
  >给被测 JVM 的额外参数。可重复。</entry>
<entry key="The measured JVMs do not get the options in {0}. To pass one on, use --jvm-arg."
  >{0} 中的选项不会传给被测的 JVM。如需传入，请用 --jvm-arg。</entry>
<entry key="Exit instead of waiting if another run is measuring on this machine."
  >如果本机上另有运行正在测量，就退出而不等待。</entry>
<entry key="hellobench {0}, pid {1}, user {2}, since {3}">hellobench {0}，pid {1}，用户 {2}，开始于 {3}</entry>
<entry key="a method, header, body or status needs a request to belong to. Add --path, such as --path /orders."
  >方法、请求头、请求体或状态码必须属于某个请求。请加上 --path，例如 --path /orders。</entry>
<entry key="A header to send. Can be repeated.">要发送的请求头。可以重复。</entry>
<entry key="The HTTP method. Default: GET, or POST if there is a body.">HTTP 方法。默认为 GET，有请求体时为 POST。</entry>
<entry key="The body to send, as text.">要发送的请求体（文本）。</entry>
<entry key="The body to send, from a file of up to 16 MB.">从文件读取请求体，最大 16 MB。</entry>
<entry key="The status of a right answer. Default: any 2xx.">正确响应的状态码。默认为任意 2xx。</entry>
<entry key="a header has a name, a colon and a value. Write it like -H &quot;Accept: text/plain&quot;."
  >请求头由名称、冒号和值组成。请写成 -H "Accept: text/plain" 的形式。</entry>
</properties>
