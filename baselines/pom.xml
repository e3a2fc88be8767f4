<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.hellobench</groupId>
    <artifactId>hellobench</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>baselines</artifactId>
  <packaging>pom</packaging>

  <modules>
    <module>vertx</module>
    <module>minimal-spring</module>
    <module>minimal-tio</module>
  </modules>

  <dependencies>
    <!-- For the command line that the harness starts a server with. -->
    <dependency>
      <groupId>dev.hellobench</groupId>
      <artifactId>common</artifactId>
    </dependency>
  </dependencies>
</project>
