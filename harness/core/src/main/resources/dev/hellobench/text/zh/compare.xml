<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE properties SYSTEM "http://java.sun.com/dtd/properties.dtd">
<properties>
<entry key="Show the differences between two stored runs.">显示两次已保存运行之间的差异。</entry>
<entry key="Print JSON for scripts.">输出供脚本使用的 JSON。</entry>
<entry key="the runs have no row in common. Give two that measured the same servers and scenarios."
  >两次运行没有相同的行。请给出测量了相同服务器和场景的两次运行。</entry>
<entry key="What differs between the runs">两次运行的条件差异</entry>
<entry key="Machine, JDK, flags and tools are the same.">机器、JDK、参数和工具都相同。</entry>
<entry key="Not compared">未比较</entry>
<entry key="too few rounds">轮数太少</entry>
<entry key="not significant">不显著</entry>
<entry key="Connections were kept alive in one run and not in the other, so nothing is compared."
  >一次运行保持了连接，另一次没有，因此不作比较。</entry>
<entry key="{0}: {1} in A; {2} in B">{0}：A 为 {1}；B 为 {2}</entry>
<entry key="Only in {0}: {1}">仅 {0} 中有：{1}</entry>
<entry key="{0}: was {1}, is now {2}">{0}：原为 {1}，现为 {2}</entry>
<entry key="JVM flags">JVM 参数</entry>
<entry key="Build of {0}">{0} 的构建</entry>
<entry key="The machine, the JDK and the flags of an imported run are unknown."
  >导入的运行，其机器、JDK 和参数都未知。</entry>
<entry key="Commit">提交</entry>
<entry key="Preset">预设</entry>
<entry key="Load tool">压测工具</entry>
<entry key="Processor">处理器</entry>
<entry key="Cores">核心数</entry>
<entry key="Memory">内存</entry>
<entry key="System">系统</entry>
<entry key="Use of the cores">核心分配</entry>
<entry key="Load hosts">压测机</entry>
<entry key="Further JVM flags">其他 JVM 参数</entry>
<entry key="Compared JDKs">参与比较的 JDK</entry>
<entry key="Measured time">测量时长</entry>
<entry key="The folder or zip file of the second run.">第二次运行的文件夹或 zip 文件。</entry>
<entry key="The 95% confidence intervals come from the rounds within each run. A machine's speed also changes between runs, so use 'hellobench gate' to judge a change."
  >各区间均为 95% 区间，由每次运行内的各轮算出。它不包含机器在两次运行之间的漂移，所以要判定一项改动，请用 'hellobench gate'。</entry>
</properties>
