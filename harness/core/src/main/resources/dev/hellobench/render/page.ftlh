<#function addressOf link>
<#if !link.to_chapter><#return link.target></#if>
<#local place = titles?seq_index_of(link.target)>
<#return (place < 0)?then("", "#" + idOf(rest[place], place))>
</#function>
<#macro sentence item>${item.text}<#list item.links?filter(link -> addressOf(link)?has_content) as link> <a href="${addressOf(link)}">${link.label}</a><#sep> ·</#list></#macro>
<#macro bullets items>
<ul><#list items as item><li><@sentence item/></li></#list></ul>
</#macro>
<#-- json() makes its text safe inside a script element. -->
<#macro data value id=""><script type="application/json"<#if id?has_content> id="${id}"</#if>>${json(value)?no_esc}</script></#macro>
<#-- One macro for each type of Block, under the type's name. -->
<#macro Heading block><h3>${block.text}</h3>
</#macro>
<#macro Paragraph block><p<#if block.aside> class="aside"</#if>>${block.text}</p>
</#macro>
<#macro Items block>
<#if block.style == "lead">
<#list block.items as item><p class="lead"><@sentence item/></p></#list>
<#elseif block.style == "doubts">
<div class="doubts"><h3>${tr("What not to trust")}</h3><@bullets block.items/></div>
<#else>
<@bullets block.items/>
</#if>
</#macro>
<#macro Log block><pre>${block.lines?join("\n")}</pre>
</#macro>
<#macro Verdict block>
<div class="claim ${block.style}"><p><b>${block.outcome}</b> ${block.text}</p><@bullets block.evidence/><#if block.note??><p class="aside">${block.note}</p></#if></div>
</#macro>
<#macro Charts block>
<div class="charts">
<#list block.charts as chart>
<figure class="chart"><h3>${chart.title}</h3><div class="plot" role="img" aria-label="${chart.title}"></div><div class="legend"></div><#if chart.note?has_content><figcaption>${chart.note}</figcaption></#if><@data chart/></figure>
</#list>
</div>
</#macro>
<#macro FlameGraph block>
<figure class="profile s${block.style % colours?size}"><h3><i class="swatch"></i>${block.server}</h3><figcaption>${block.note}</figcaption><#if block.frames?has_content><p class="search on-screen"><input type="search" placeholder="${tr("Search for a method")}" aria-label="${tr("Search for a method")}"> <span hidden>${tr("Samples that match:")} <output></output></span></p><div class="scrolls"><div class="flame"></div></div><@data {"names": block.names, "walk": block.frames}/></#if></figure>
</#macro>
<#macro Grid block>
<#local name = block.headers?map(header -> header.names)?seq_index_of(true)>
<#if block.caption?has_content><h3>${block.caption}</h3></#if>
<div class="scrolls"><table>
<thead><tr><#list block.headers as header><th scope="col"<#if header?index == name> class="name"<#elseif header.names> class="words"</#if>><button>${header.text}</button></th></#list></tr></thead>
<tbody>
<#list block.lines as line>
<#local opens = (line.link.detail)??>
<tr<#if opens> data-detail="${line.link.detail}"</#if>><#list line.cells as cell><#if cell?index != name><td<#if block.headers[cell?index].names> class="words"</#if>>${cell}</td><#else><th scope="row" class="name"><div><#if (line.link.style)??><i class="swatch s${line.link.style % colours?size}"></i></#if><#if opens><button>${cell}</button><#else>${cell}</#if></div></th></#if></#list></tr>
</#list>
</tbody>
</table></div>
</#macro>
<#macro Folded block>
<details><summary>${block.summary}</summary>
<#list block.blocks as inner><@.vars[inner.type] inner/></#list>
</details>
</#macro>
<#macro section chapter id>
<section id="${id}"<#if id?starts_with("chapter")> class="chapter"</#if>>
<#if chapter.title?has_content><h2>${chapter.title}</h2></#if>
<#list chapter.blocks as block><@.vars[block.type] block/></#list>
</section>
</#macro>
<#assign opening = chapters?filter(chapter -> ["findings", "legend"]?seq_contains(chapter.kind))>
<#assign rest = chapters[opening?size..]>
<#assign titles = rest?map(chapter -> chapter.title)>
<#-- Chapters of which there can be many are numbered. The claims come before them. -->
<#function idOf chapter place>
<#if ["claims", "profiles", "conditions"]?seq_contains(chapter.kind)><#return chapter.kind></#if>
<#return "chapter-" + (place + (rest[0].kind == "claims")?then(0, 1))>
</#function>
<!DOCTYPE html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>hellobench: ${subject}</title>
<style>
<#include "page.css" parse=false>
</style>
</head>
<body>
<header>
<p class="brand">hellobench</p>
<h1>${subject}</h1>
</header>
<main>
<#list opening as chapter><@section chapter chapter.kind/></#list>
<#if details?has_content><p class="aside on-screen">${tr("Click a heading to sort its table, and a row for its commands and raw output.")}</p></#if>
<noscript><p>${tr("The charts need JavaScript. The tables do not.")}</p></noscript>
<nav>
<#list rest as chapter><a href="#${idOf(chapter, chapter?index)}">${chapter.title}</a></#list>
</nav>
<#list rest as chapter><@section chapter idOf(chapter, chapter?index)/></#list>
</main>
<dialog><form method="dialog"><h2></h2><button>${tr("Close")}</button></form><div class="rounds"></div></dialog>
<@data colours "colours"/>
<@data tr("measured at") "measured-at"/>
<#list details as detail><@data detail "detail-" + detail?index/>
</#list>
<script>
<#include "echarts/echarts.min.js" parse=false>
</script>
<script>
"use strict";
const jsonIn = (element) => JSON.parse(element.textContent);
const element = (tag, properties, ...children) => {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
};
<#list ["charts", "tables", "dialog", "flames", "links"] as script>
{
<#include script + ".js" parse=false>
}
</#list>
</script>
</body>
</html>
