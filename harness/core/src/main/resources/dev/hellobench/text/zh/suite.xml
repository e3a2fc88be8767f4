<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE properties SYSTEM "http://java.sun.com/dtd/properties.dtd">
<properties>
<entry key="part">部分</entry>
<entry key="connection">个连接</entry>
<entry key="yes">是</entry>
<entry key="no">否</entry>
</properties>
