<#macro bullets lines>
<#if lines?has_content><ul><#list lines as line><li>${line}</li></#list></ul></#if>
</#macro>
<#-- Templates.json has made it safe inside a script element. -->
<#macro data json id=""><script type="application/json"<#if id?has_content> id="${id}"</#if>>${json?no_esc}</script></#macro>
<#macro drawings charts>
<#if charts?has_content>
<div class="charts">
<#list charts as chart>
<figure class="chart"><h3>${chart.title}</h3><div class="plot" role="img" aria-label="${chart.title}"></div><div class="legend"></div><#if chart.note?has_content><figcaption>${chart.note}</figcaption></#if><@data chart.json/></figure>
</#list>
</div>
</#if>
</#macro>
<#macro grid table>
<#if table.caption?has_content><h3>${table.caption}</h3></#if>
<div class="scrolls"><table>
<thead><tr><#list table.headings as heading><th scope="col"<#if heading?index == table.name_column> class="name"</#if>><button>${heading}</button></th></#list></tr></thead>
<tbody>
<#list table.lines as line>
<tr<#if line.detail??> data-detail="${line.detail}"</#if>><#list line.cells as cell><#if cell?index != table.name_column><td>${cell}</td><#else><th scope="row" class="name"><#if line.colour??><i class="swatch s${line.colour}"></i></#if><#if line.detail??><button>${cell}</button><#else>${cell}</#if></th></#if></#list></tr>
</#list>
</tbody>
</table></div>
</#macro>
<!DOCTYPE html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>hellobench: ${suite}</title>
<style>
<#include "page.css" parse=false>
</style>
</head>
<body>
<header>
<p class="brand">hellobench</p>
<h1>${suite}</h1>
</header>
<main>
<section id="findings">
<h2>${tr("Findings")}</h2>
<#list results as sentence><p class="lead">${sentence}</p></#list>
<div class="doubts"><h3>${tr("What not to trust")}</h3><@bullets doubts/></div>
<p class="aside">${legend} <span class="on-screen">${tr("Click a heading to sort its table, and a row for its commands and raw output.")}</span></p>
<noscript><p>${tr("The charts need JavaScript. The tables do not.")}</p></noscript>
</section>
<nav>
<#if claims?has_content><a href="#claims">${tr("Claims")}</a></#if>
<#list chapters as chapter><a href="#chapter-${chapter?counter}">${chapter.title}</a></#list>
<#if profiles?has_content><a href="#profiles">${tr("Flame graphs")}</a></#if>
<a href="#conditions">${tr("Conditions")}</a>
</nav>
<#if claims?has_content>
<section id="claims">
<h2>${tr("Claims")}</h2>
<#list claims as claim>
<div class="claim ${claim.kind}"><p><b>${claim.outcome}</b> ${claim.text}</p><@bullets claim.evidence/><#if claim.note??><p class="aside">${claim.note}</p></#if></div>
</#list>
</section>
</#if>
<#list chapters as chapter>
<section id="chapter-${chapter?counter}" class="chapter">
<h2>${chapter.title}</h2>
<#if chapter.description?has_content><p class="aside">${chapter.description}</p></#if>
<@drawings chapter.charts/>
<#list chapter.tables as table><@grid table/></#list>
<div class="remarks"><@bullets chapter.remarks/></div>
<#if chapter.lesser?has_content><h3 class="part">${tr("Over time, in each server's first round")}</h3></#if>
<@drawings chapter.lesser/>
</section>
</#list>
<#if profiles?has_content>
<section id="profiles">
<h2>${tr("Flame graphs")}</h2>
<p class="aside">${tr("Each is from a trial of its own. A box is a method, as wide as its share of the samples, with what it called below it. They show Java code alone: not the kernel, native code, the collector or the compiler.")} <span class="on-screen">${tr("Click a box to zoom in, and the top one to go back.")}</span></p>
<#list profiles as profile>
<figure class="profile s${profile.colour}"><h3><i class="swatch"></i>${profile.server}</h3><figcaption><#list profile.notes as note>${note}<#sep> </#list></figcaption><#if profile.json?has_content><div class="scrolls"><div class="flame"></div></div><@data profile.json/></#if></figure>
</#list>
</section>
</#if>
<section id="conditions">
<h2>${tr("Conditions")}</h2>
<@bullets conditions/>
</section>
</main>
<dialog><form method="dialog"><h2></h2><button>${tr("Close")}</button></form><div class="rounds"></div></dialog>
<@data colours "colours"/>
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
<#list ["charts", "tables", "flames"] as script>
{
<#include script + ".js" parse=false>
}
</#list>
</script>
</body>
</html>
