<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.rig2d</groupId>
    <artifactId>rig2d-parent</artifactId>
    <version>1.1.0</version>
    <relativePath>../pom.xml</relativePath>
  </parent>

  <artifactId>rig2d-importers</artifactId>
  <description>Readers of pictures and of other tools' rigs.</description>

  <properties>
    <module.name>org.rig2d.importers</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.rig2d</groupId>
      <artifactId>rig2d-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.rig2d</groupId>
      <artifactId>rig2d-polygon</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.twelvemonkeys.imageio</groupId>
      <artifactId>imageio-webp</artifactId>
      <version>${twelvemonkeys.version}</version>
    </dependency>
    <dependency>
      <groupId>com.twelvemonkeys.imageio</groupId>
      <artifactId>imageio-jpeg</artifactId>
      <version>${twelvemonkeys.version}</version>
    </dependency>
    <dependency>
      <groupId>com.github.weisj</groupId>
      <artifactId>jsvg</artifactId>
      <version>2.2.0</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.rig2d</groupId>
      <artifactId>rig2d-test-support</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
