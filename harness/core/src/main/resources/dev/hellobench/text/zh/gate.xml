<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE properties SYSTEM "http://java.sun.com/dtd/properties.dtd">
<properties>
<entry key="warning: the gate cannot tell, and --on-undecided lets that pass."
  >警告：门禁无法判定，按 --on-undecided 的设置予以放行。</entry>
<entry key="Building the baseline">正在构建基线版本</entry>
<entry key="Building the candidate">正在构建候选版本</entry>
<entry key="Measuring takes about {0} if the answers are clear, and up to {1} if not."
  >结论明确时测量约需 {0}，否则最多需要 {1}。</entry>
<entry key="The summary could not be added to {0}, which {1} names."
  >无法把摘要追加到 {1} 所指的 {0}。</entry>
<entry key="With the candidate: {0}">候选版本：{0}</entry>
<entry key="With the baseline: {0}">基线版本：{0}</entry>
<entry key="the server could not be halted or resumed.">无法暂停或恢复服务器。</entry>
<entry key="building {0} ended with exit code {1}. Its output is in {2}."
  >构建 {0} 失败，退出码为 {1}。输出见 {2}。</entry>
<entry key="Baseline: {0}">基线：{0}</entry>
<entry key="Candidate: {0}">候选：{0}</entry>
<entry key="Gate: threshold {0}, up to {1} pairs, {2} of load on each JVM, {3}, started {4}"
  >门禁：阈值 {0}，最多 {1} 对，每个 JVM 加压 {2}，{3}，开始于 {4}</entry>
<entry key="{0} of {1} JVMs were not warm yet. Raise --warmup.">{1} 个 JVM 中有 {0} 个尚未充分预热。请提高 --warmup。</entry>
<entry key="The generator was at its limit, so the rate may hide a slowdown. Go by CPU a request."
  >负载生成器已达极限，速率可能掩盖变慢。请以每请求 CPU 为准。</entry>
<entry key="The idle JVM used {0} of a core, which the loaded one may have lacked."
  >空闲的 JVM 占用了一个核心的 {0}，可能影响了正在加压的那个。</entry>
<entry key="candidate">候选</entry>
<entry key="pair">对</entry>
<entry key="change">变化</entry>
<entry key="interval">区间</entry>
<entry key="regression">性能回退</entry>
<entry key="new">新增</entry>
<entry key="removed">已移除</entry>
<entry key="successful rate">成功速率</entry>
<entry key="allocation a request">每请求分配量</entry>
<entry key="The gate could not run: {0}">门禁无法运行：{0}</entry>
<entry key="Every server was skipped, so nothing was measured.">所有服务器都被跳过，没有测量任何内容。</entry>
<entry key="The candidate is worse in {0}.">候选版本在 {0} 上变差了。</entry>
<entry key="There is no verdict on {0}, because of an error.">由于出错，{0} 没有结论。</entry>
<entry key="The data do not settle {0}.">现有数据不足以判定 {0}。</entry>
<entry key="There was nothing to compare.">没有可比较的内容。</entry>
<entry key="A slowdown of {0} is ruled out in {1}.">在 {1} 上已排除变慢 {0} 的可能。</entry>
<entry key="The candidate has new errors.">候选版本出现了新的错误。</entry>
<entry key="Too many requests failed for the figures to be compared."
  >失败的请求太多，数据无法比较。</entry>
<entry key="A slowdown of {0} is ruled out: {1}.">已排除变慢 {0} 的可能：{1}。</entry>
<entry key="A slowdown is established, and one of {0} is not ruled out: {1}."
  >已确认变慢，且不能排除变慢达到 {0}：{1}。</entry>
<entry key="The baseline has no such server, so there is nothing to compare it with."
  >基线版本没有这个服务器，因此无从比较。</entry>
<entry key="The candidate has no such server.">候选版本没有这个服务器。</entry>
<entry key="Requests that failed or got no answer: {0} of the baseline's ({1}), {2} of the candidate's ({3})."
  >失败或未获应答的请求：基线 {0} 个（{1}），候选 {2} 个（{3}）。</entry>
<entry key="One of them: {0}">其中一例：{0}</entry>
<entry key="no interval yet">尚无区间</entry>
<entry key="No slowdown is established, and one of {0} is not ruled out: {1}."
  >未能确认变慢，也不能排除变慢达到 {0}：{1}。</entry>
<entry key="At this noise, about {0} pairs would settle it, in {1}: run again with --pairs {2}."
  >按目前的噪声，约 {0} 对即可判定，需要 {1}：请加 --pairs {2} 重新运行。</entry>
<entry key="More pairs would hardly settle it: use a quieter machine, a longer --duration or a higher --threshold."
  >增加对数也难以判定：请换一台更安静的机器，或加长 --duration，或提高 --threshold。</entry>
<entry key="The time ran out: raise --budget.">时间已用完：请提高 --budget。</entry>
<entry key="The gate had not finished.">门禁尚未运行完毕。</entry>
</properties>
