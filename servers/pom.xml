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

  <artifactId>servers</artifactId>
  <packaging>pom</packaging>

  <modules>
    <module>common</module>
    <module>common-spring</module>
    <module>common-servlet</module>
    <module>single-thread</module>
    <module>thread-per-request</module>
    <module>fixed-pool</module>
    <module>virtual-threads</module>
    <module>nio-reactor</module>
    <module>netty</module>
    <module>servlet-sync</module>
    <module>servlet-async</module>
    <module>servlet-virtual</module>
    <module>webflux</module>
    <module>tio-boot</module>
    <module>textbook</module>
  </modules>
</project>
