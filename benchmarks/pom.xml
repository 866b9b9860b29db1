<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.rig2d</groupId>
    <artifactId>rig2d-parent</artifactId>
    <version>1.1.0</version>
    <relativePath>../pom.xml</relativePath>
  </parent>

  <artifactId>rig2d-benchmarks</artifactId>
  <description>JMH benchmarks, beside libGDX.</description>

  <properties>
    <module.name>org.rig2d.benchmarks</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.rig2d</groupId>
      <artifactId>rig2d-app</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.rig2d</groupId>
      <artifactId>rig2d-gdx</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.openjdk.jmh</groupId>
      <artifactId>jmh-core</artifactId>
      <version>${jmh.version}</version>
    </dependency>
    <dependency>
      <groupId>org.openjdk.jol</groupId>
      <artifactId>jol-core</artifactId>
      <version>0.17</version>
    </dependency>
    <dependency>
      <groupId>org.rig2d</groupId>
      <artifactId>rig2d-test-support</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>org.openjdk.jmh</groupId>
              <artifactId>jmh-generator-annprocess</artifactId>
              <version>${jmh.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
