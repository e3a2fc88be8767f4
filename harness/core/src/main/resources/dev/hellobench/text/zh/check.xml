<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE properties SYSTEM "http://java.sun.com/dtd/properties.dtd">
<properties>
<entry key="Checking {0}">正在检查 {0}</entry>
<entry key="The server follows these rules of HTTP.">服务器符合这些 HTTP 规则。</entry>
<entry key="The server breaks {0} of {1} rules of HTTP.">服务器违反了 {1} 条 HTTP 规则中的 {0} 条。</entry>
<entry key="The server follows the contract.">服务器符合约定。</entry>
<entry key="The server breaks {0} of {1} rules. docs/servers.md has the contract."
  >服务器违反了 {1} 条规则中的 {0} 条。约定的内容见 docs/servers.md。</entry>
<entry key="Fix the basic rules just above first: one of them can make many other rules fail."
  >请先改正上面这几条基础问题：其中一条就可能导致许多别的规则失败。</entry>
<entry key="FAIL  {0}">失败  {0}</entry>
<entry key="To fix it: {0}">改正方法：{0}</entry>
<entry key="ok    {0}">通过  {0}</entry>
<entry key="note  {0}">注意  {0}</entry>
<entry key="Allowed: the server {0}.">约定允许这样做：服务器{0}。</entry>
<entry key="The server {0}.">服务器{0}。</entry>
<entry key="{0} already has {1}. These were not replaced. Delete them to get new ones."
  >{0} 中已有 {1}，它们没有被替换。如需重新生成，请先删除它们。</entry>
<entry key="The report is in {0}">报告位于 {0}</entry>
<entry key="{0} holds no run.json or gate.json. Zip the whole folder of a run."
  >{0} 中没有 run.json 或 gate.json。请压缩一次运行的整个文件夹。</entry>
<entry key="{0} holds {1} runs. Unpack it, and give the folder of one run."
  >{0} 中有 {1} 次运行。请先解压，再指定其中一次运行的文件夹。</entry>
<entry key="{0} holds more than {1} GB or {2} files. If you trust it, unpack it and give the folder."
  >{0} 的内容超过 {1} GB 或 {2} 个文件。如果你信任它，请先解压，再指定文件夹。</entry>
<entry key="{0} has a file outside the folder of the run: {1}. Zip the folder again."
  >{0} 中有文件位于运行文件夹之外：{1}。请重新压缩该文件夹。</entry>
<entry key="{0} has a file name that this system cannot use: {1}. Rename that file, and zip the folder again."
  >{0} 中有本系统无法使用的文件名：{1}。请重命名该文件，再重新压缩文件夹。</entry>
<entry key="cannot read {0} as a zip file. It may be damaged, or have a password. Get a new copy, or unpack it and give the folder."
  >无法把 {0} 作为 zip 文件读取。它可能已损坏，或设有密码。请重新获取一份，或先解压再指定文件夹。</entry>
<entry key="Test any server for common HTTP mistakes. It sends only GET requests."
  >检查任意服务器是否有常见的 HTTP 错误。只发送 GET 请求。</entry>
<entry key="Also test the built-in servers' contract. This sends POST, PUT, DELETE and broken requests."
  >同时检查内置服务器的约定。这会发送 POST、PUT、DELETE 和格式错误的请求。</entry>
<entry key="Accept a self-signed certificate.">接受自签名证书。</entry>
<entry key="How long to wait for each answer. Default: 3s.">等待每个响应的时间。默认：3s。</entry>
  <entry key="A URL. Or a .java file, a folder of sources, a Maven project or a jar, which is then started.">URL；或者 .java 文件、源码目录、Maven 项目或 jar，此时会先启动它。</entry>
  <entry key="The main class, if the folder has several.">目录中有多个主类时，指定其中一个。</entry>
  <entry key="The page to ask for. Default: that of the URL, or else /hello or /.">要请求的页面。默认：URL 中的路径，否则是 /hello 或 /。</entry>
  <entry key="Starting {0}">正在启动 {0}</entry>
  <entry key="Neither / nor /hello gave a page. If it has another path, give that with --path.">/ 和 /hello 都没有返回页面。如果页面在别的路径，请用 --path 指定。</entry>
</properties>
