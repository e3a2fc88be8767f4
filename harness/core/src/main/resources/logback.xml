<!-- OSHI logs whatever it cannot read. We show such values as missing instead. -->
<configuration>
  <root level="OFF"/>
</configuration>
