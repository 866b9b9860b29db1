<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.rig2d</groupId>
    <artifactId>rig2d-parent</artifactId>
    <version>1.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>rig2d-export</artifactId>
  <description>Export formats and the software renderer.</description>

  <properties>
    <module.name>org.rig2d.export</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.rig2d</groupId>
      <artifactId>rig2d-runtime</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.rig2d</groupId>
      <artifactId>rig2d-polygon</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.rig2d</groupId>
      <artifactId>rig2d-studio</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.rig2d</groupId>
      <artifactId>rig2d-web</artifactId>
      <version>${project.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>org.jcodec</groupId>
      <artifactId>jcodec</artifactId>
      <version>0.2.5</version>
    </dependency>
    <dependency>
      <groupId>org.rig2d</groupId>
      <artifactId>rig2d-test-support</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.rig2d</groupId>
      <artifactId>rig2d-importers</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
