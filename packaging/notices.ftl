Rig2D carries these libraries, unchanged, as jars in its "lib" folder. Each is under its own licence, and its source is at the
address given. You may replace a jar with another build of the same library.

The web player is compiled from Rig2D, JOML, dyn4j and tomlj together with the class library of TeaVM (Apache License 2.0,
https://teavm.org). A package that has its own Java keeps that Java's notices in its "legal" folder.
<#list dependencyMap as entry>
<#assign library = entry.getKey()>

${library.groupId}:${library.artifactId} ${library.version}
<#if library.organization?? && library.organization.name??>
  By:      ${library.organization.name}
<#elseif library.developers?has_content>
  By:      <#list library.developers as developer>${developer.name!developer.id}<#sep>, </#list>
</#if>
<#list library.licenses as licence>
  Licence: ${licence.name}<#if licence.url??>, ${licence.url}</#if>
</#list>
  Source:  ${(library.scm.url)!library.url!"the sources jar of these coordinates"}
</#list>
