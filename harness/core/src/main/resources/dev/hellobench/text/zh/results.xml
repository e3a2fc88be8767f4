<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE properties SYSTEM "http://java.sun.com/dtd/properties.dtd">
<properties>
<entry key="lowest ok/s">最低成功/秒</entry>
<entry key="highest ok/s">最高成功/秒</entry>
<entry key="p50 ms">p50 ms</entry>
<entry key="p90 ms">p90 ms</entry>
<entry key="p99 ms">p99 ms</entry>
<entry key="CPU µs">CPU 微秒</entry>
<entry key="RSS MB">RSS MB</entry>
<entry key="lowest CPU µs">最低 CPU 微秒</entry>
<entry key="highest CPU µs">最高 CPU 微秒</entry>
<entry key="tool CPU µs">工具 CPU 微秒</entry>
<entry key="unanswered">未应答</entry>
<entry key="the run had not reached it.">运行还没有进行到这一项。</entry>
<entry key="{0} already holds a run. Choose another folder with --out.">{0} 中已有一次运行。请用 --out 另选文件夹。</entry>
<entry key="{0} already has {1}, which hellobench would replace. Choose another folder with --out, such as {2}.">{0} 中已有 {1}，会被 hellobench 覆盖。请用 --out 另选文件夹，例如 {2}。</entry>
<entry key="cannot write to {0}: {1}. Choose another folder with --out.">无法写入 {0}：{1}。请用 --out 另选文件夹。</entry>
<entry key="permission denied">没有权限</entry>
<entry key="{0} is a file">{0} 是一个文件</entry>
<entry key="the system refuses to create it">系统拒绝创建它</entry>
<entry key="{0} holds no {1}. Give the folder of a run, such as results/reference.">{0} 中没有 {1}。请给出一次运行的文件夹，例如 results/reference。</entry>
<entry key="{0} is a link that leads out of {1}. Replace it with a copy.">{0} 是指向 {1} 之外的链接。请换成一份副本。</entry>
<entry key="it is no file">它不是文件</entry>
<entry key="it is empty">它是空的</entry>
<entry key="{0} has format {1}, and this hellobench reads up to format {2}. Use a newer hellobench.">{0} 的格式版本是 {1}，而此 hellobench 最高只能读取版本 {2}。请使用更新的 hellobench。</entry>
<entry key="{0} has format {1}, which only unreleased versions of hellobench wrote. Read its summary.md, or measure again.">{0} 的格式版本是 {1}，只有未发布的 hellobench 写过这种格式。请阅读其中的 summary.md，或重新测量。</entry>
<entry key="{0} is damaged ({1}). Restore it from a copy, or run again.">{0} 已损坏（{1}）。请从副本恢复，或重新运行。</entry>
<entry key="the histogram in a trial's result.json is damaged. Restore the run from a copy, or run again.">某次试验的 result.json 中的直方图已损坏。请从副本恢复，或重新运行。</entry>
<entry key="a claim needs a limit. Add 'at_least', 'at_most' or both.">论断需要一个界限。请添加 'at_least'、'at_most' 或两者。</entry>
<entry key="'at_least' is above 'at_most', so it could never hold. Swap them.">'at_least' 大于 'at_most'，论断永远不会成立。请互换两者。</entry>
<entry key="{0} is damaged, and is left out.">{0} 已损坏，未被采用。</entry>
<entry key="user µs">用户态微秒</entry>
<entry key="kernel µs">内核态微秒</entry>
<entry key="context switches">上下文切换</entry>
<entry key="threads started">新建线程</entry>
</properties>
