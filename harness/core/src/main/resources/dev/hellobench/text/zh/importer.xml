<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE properties SYSTEM "http://java.sun.com/dtd/properties.dtd">
<properties>
<entry key="full GC ms">Full GC ms</entry>
<entry key="standard input can be read only once. Give - a single time."
  >标准输入只能读一次。- 只能给一次。</entry>
<entry key="The lines that were read and the reports are in {0}"
  >读到的各行和报告在 {0}</entry>
<entry key="standard input">标准输入</entry>
<entry key="{0}, line {1}: {2}">{0} 第 {1} 行：{2}</entry>
<entry key="{0}: more outputs without a result, not listed here: {1}."
  >{0}：另有 {1} 段没有结果的输出，不再列出。</entry>
<entry key="{0} is a folder. Name the files in it, or use 'hellobench report' if it holds a run."
  >{0} 是文件夹。请指定其中的文件；若它保存的是一次运行，请用 'hellobench report'。</entry>
<entry key="{0} cannot be read. Check that the file is there, and that you may read it."
  >无法读取 {0}。请确认文件存在，并且你有读取权限。</entry>
<entry key="result">结果</entry>
<entry key="Imported: each result was recorded elsewhere, once, on a machine and a server that are unknown here. So there are no ranks and no intervals, and you can compare two results only if you know that their setups were the same."
  >导入的结果：每个结果都是在别处记录的单次运行，机器和服务器均未知。因此没有排名，也没有置信区间；只有确知两者的测试条件相同，才能互相比较。</entry>
<entry key="* marks a warning, and n/a a figure that the output does not give."
  >* 表示有警告，n/a 表示输出中没有这个数字。</entry>
<entry key="{0} s">{0} 秒</entry>
<entry key="no keep-alive">无长连接</entry>
<entry key="{0}: {1}, from {2}, line {3}">{0}：{1}，来自 {2} 第 {3} 行</entry>
<entry key="Starved connections: rate times mean latency explains only {accounted} of the {connections} connections, so the others waited without being timed: to connect, for an answer that never came, or within the tool. Count the waits with 'hellobench load'."
  >连接饥饿：吞吐量乘以平均延迟只能解释 {connections} 个连接中的 {accounted} 个，其余连接的等待没有被计时：或在等建立连接，或在等始终没来的响应，或耗在压测工具内部。可用 'hellobench load' 统计这些等待。</entry>
<entry key="Timeouts left out: the tool's percentiles and maximum omit the {count} slowest answers. Raise its --timeout."
  >超时未计入：压测工具的百分位数和最大值不含最慢的 {count} 个响应。请调高它的 --timeout。</entry>
<entry key="this is the output of {0}, which import does not read. Measure the server with 'hellobench load', or import the output of wrk, ab, sb or JMeter."
  >这是 {0} 的输出，import 不读取它。请用 'hellobench load' 测量该服务器，或导入 wrk、ab、sb 或 JMeter 的输出。</entry>
<entry key="this JTL gives no result: {0}. Save it with JMeter's default columns, from a run that made requests."
  >这个 JTL 得不出结果：{0}。请用 JMeter 的默认列保存一次确实发出了请求的运行。</entry>
<entry key="JMeter made no request in this run. Look in jmeter.log for the cause, and run it again."
  >JMeter 在这次运行中没有发出任何请求。请在 jmeter.log 中查找原因，然后重新运行。</entry>
<entry key="this output has no requests and no errors, so it has no result. Check that the server responds and that the test sends requests. Then run it again."
  >这段输出既没有请求也没有错误，所以没有结果。请确认服务器有响应、测试确实发出了请求，然后重新运行。</entry>
<entry key="'{0}' can be read in two ways, and the other numbers in the file do not show which is right. Write {1} if the mark separates thousands, or {2} if it is the decimal mark."
  >“{0}”有两种读法，文件中的其他数字也无法确定是哪一种。若该符号是千位分隔符，请写成 {1}；若是小数点，请写成 {2}。</entry>
<entry key="{0} gave up before it printed any results: '{1}'. Check that the server is running, and try fewer connections. With -r, ab continues after a connection reset."
  >{0} 还没输出任何结果就中止了：“{1}”。请确认服务器已启动，并试着减少连接。给 ab 加上 -r，它在连接被重置后会继续。</entry>
<entry key="the output of {0} ends in line {1} without a result: {2}. Save the whole output of a finished run."
  >{0} 的输出到第 {1} 行就结束了，没有结果：{2}。请保存一次完整运行的全部输出。</entry>
<entry key="this jstat header has no complete row under it. Redirect jstat's output into a file with &gt;, so that no line is cut."
  >这个 jstat 表头之下没有完整的数据行。请用 &gt; 把 jstat 的输出存入文件，以免行被截断。</entry>
<entry key="this JMeter header has no complete row under it. Save the table again with 'Save Table Data'."
  >这个 JMeter 表头之下没有完整的数据行。请用“保存表格数据”重新保存。</entry>
<entry key="the error rate '{0}' may be a fraction or a percentage. Write it as a percentage, with the % sign."
  >错误率“{0}”可能是小数，也可能是百分数。请写成带 % 的百分数。</entry>
<entry key="JMeter's summariser output is cut off before its first complete total. Save the output up to the last 'summary =' line."
  >JMeter 的概要输出在出现完整的累计行之前就结束了。请保存到最后一条 'summary =' 行为止。</entry>
<entry key="this JTL is not valid XML here. Use the file as JMeter wrote it, or correct this line."
  >这个 JTL 在此处不是合法的 XML。请使用 JMeter 写出的原始文件，或修正这一行。</entry>
<entry key="row {0} is not a sample with its times in milliseconds"
  >第 {0} 行不是以毫秒计时的样本</entry>
<entry key="it has no samples">其中没有样本</entry>
<entry key="A text file with such output. Use - for standard input."
  >含有这类输出的文本文件。用 - 表示标准输入。</entry>
<entry key="{0} requests per second">每秒 {0} 个请求</entry>
<entry key="{0} contains no imported result. Import the files again, into another folder."
  >{0} 中没有导入的结果。请把这些文件重新导入到另一个文件夹。</entry>
  <entry key="Read saved output of wrk, ab, sb, JMeter or jstat, or a GC log, and find problems in it.">读取保存下来的 wrk、ab、sb、JMeter、jstat 输出或 GC 日志，并找出其中的问题。</entry>
  <entry key="{0} contains no output of wrk, ab, sb, JMeter or jstat, and no GC log. Give the text that the tool printed or the CSV that it saved, with its header; unpack an archive, and save a workbook as CSV.">{0} 中没有 wrk、ab、sb、JMeter 或 jstat 的输出，也没有 GC 日志。请提供工具打印的文本或它保存的 CSV（带表头）；压缩包请先解压，工作簿请另存为 CSV。</entry>
  <entry key="this GC log has no complete collection. Load the server until it collects, and save the whole log.">这份 GC 日志中没有一次完整的回收。请给服务器加压，直到发生回收，再保存完整的日志。</entry>
  <entry key="No pauses: ZGC logs them only under the tag phases. Run it with -Xlog:gc*.">没有停顿数据：ZGC 只在 phases 标签下记录停顿。请使用 -Xlog:gc*。</entry>
</properties>
