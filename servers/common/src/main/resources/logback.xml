<!-- Without this file Logback logs at DEBUG, and tio-boot then writes a line for every request. -->
<configuration>
  <appender name="stderr" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder>
      <pattern>%level %logger: %message%n</pattern>
    </encoder>
  </appender>
  <root level="WARN">
    <appender-ref ref="stderr"/>
  </root>
  <!-- These log a client's mistakes, once for each request. -->
  <logger name="org.springframework.web.servlet" level="ERROR"/>
  <logger name="reactor.netty.http.server" level="ERROR"/>
  <logger name="reactor.netty.channel.FluxReceive" level="ERROR"/>
  <logger name="com.litongjava.tio.core" level="OFF"/>
  <logger name="com.litongjava.tio.http.common" level="OFF"/>
</configuration>
