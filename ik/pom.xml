<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.rig2d</groupId>
    <artifactId>rig2d-parent</artifactId>
    <version>1.1.0</version>
    <relativePath>../pom.xml</relativePath>
  </parent>

  <artifactId>rig2d-ik</artifactId>
  <description>IK solvers, springs and ragdolls.</description>

  <properties>
    <module.name>org.rig2d.ik</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.rig2d</groupId>
      <artifactId>rig2d-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.dyn4j</groupId>
      <artifactId>dyn4j</artifactId>
      <version>5.0.2</version>
    </dependency>
    <dependency>
      <groupId>org.rig2d</groupId>
      <artifactId>rig2d-test-support</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
