<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE properties SYSTEM "http://java.sun.com/dtd/properties.dtd">
<properties>
<entry key="Checking {0}">正在检查 {0}</entry>
<entry key="The server keeps these rules of HTTP.">服务器符合这些 HTTP 规则。</entry>
<entry key="The server breaks {0} of {1} rules of HTTP.">服务器违反了 {1} 条 HTTP 规则中的 {0} 条。</entry>
<entry key="The server keeps the contract.">服务器符合约定。</entry>
<entry key="The server breaks {0} of {1} rules. docs/servers.md has the contract."
  >服务器违反了 {1} 条规则中的 {0} 条。约定的内容见 docs/servers.md。</entry>
<entry key="Begin with the basics just above: one of them can fail many other rules."
  >请先改正上面这几条基础问题：其中一条就可能导致许多别的规则失败。</entry>
<entry key="FAIL  {0}">失败  {0}</entry>
<entry key="To mend it: {0}">改正方法：{0}</entry>
<entry key="ok    {0}">通过  {0}</entry>
<entry key="note  {0}">注意  {0}</entry>
<entry key="Allowed: the server {0}.">约定允许这样做：服务器{0}。</entry>
<entry key="The server {0}.">服务器{0}。</entry>
</properties>
