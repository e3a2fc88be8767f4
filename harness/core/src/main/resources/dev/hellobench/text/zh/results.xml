<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE properties SYSTEM "http://java.sun.com/dtd/properties.dtd">
<properties>
<entry key="{0} is damaged, and is left out.">{0} 已损坏，未被采用。</entry>
</properties>
