<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE properties SYSTEM "http://java.sun.com/dtd/properties.dtd">
<properties>
<entry key="the connection to {0} was lost. Check that machine and the network."
  >与 {0} 的连接中断。请检查那台机器和网络。</entry>
<entry key="the machine slept or was stopped during each of {0} attempts. Keep it awake, and measure again."
  >{0} 次测量中机器都曾休眠或被暂停。请让它保持运行，然后重新测量。</entry>
<entry key="needs Java {0} or newer, and this is Java {1}. Pass --jdk with the folder of a newer JDK; 'hellobench doctor' lists those installed."
  >需要 Java {0} 或更新的版本，而当前是 Java {1}。请用 --jdk 指定较新 JDK 的目录；“hellobench doctor”会列出已安装的 JDK。</entry>
<entry key="{0} is not installed. {1}">{0} 未安装。{1}</entry>
<entry key="port range">端口范围</entry>
<entry key="Closed connections keep their ports for 60 s, so hello-close can run out of them. Run: {0}"
  >连接关闭后还会占用端口 60 秒，hello-close 可能因此耗尽端口。请运行：{0}</entry>
<entry key="unknown">未知</entry>
<entry key="Closed connections keep their ports for twice that, so hello-close can run out of them. Run: {0}"
  >连接关闭后还会占用端口，时长是该值的两倍，hello-close 可能因此耗尽端口。请运行：{0}</entry>
<entry key="{0} (as administrator)">{0}（以管理员身份）</entry>
<entry key="default">默认值</entry>
<entry key="Each connection needs a file descriptor, so runs with more than about {0} connections fail. Raise the hard limit (ulimit -Hn), then run: ulimit -n 65536"
  >每个连接都要占用一个文件描述符，所以连接数超过约 {0} 时运行会失败。请先提高硬限制（ulimit -Hn），再运行：ulimit -n 65536</entry>
<entry key="It caps every server's backlog, so a burst of over {0} connections waits a second or more. Run: {1}"
  >它是所有服务器 backlog 的上限，瞬间涌入的连接超过 {0} 个时，就要等待一秒甚至更久。请运行：{1}</entry>
<entry key="A connection per request can use up these {0} ports within seconds. Run: {1}"
  >如果每个请求都新建连接，这 {0} 个端口几秒内就可能用完。请运行：{1}</entry>
<entry key="the run was interrupted">运行被中断</entry>
<entry key="ssh cannot log in to {0}: {1} Make 'ssh {0}' work without a question: accept its host key, and load your key into an agent."
  >ssh 无法登录 {0}：{1} 请确保 'ssh {0}' 无需回答问题就能登录：接受它的主机密钥，并把你的密钥加入 ssh-agent。</entry>
<entry key="{0} cannot be used. It needs Linux, bash, setsid and a writable ~/.cache. {1}"
  >无法使用 {0}。它需要 Linux、bash、setsid 和可写的 ~/.cache。{1}</entry>
<entry key="{0} has no full JDK, and so no jar tool. Install one there."
  >{0} 上没有完整的 JDK，因此没有 jar 工具。请在那里安装一个。</entry>
<entry key="{0} has no Java 17 or newer. Install a JDK there, so that 'ssh {0} java -version' finds it."
  >{0} 上没有 Java 17 或更新的版本。请在那里安装 JDK，使 'ssh {0} java -version' 能找到它。</entry>
<entry key="there is no JDK in {0}. Give --jdk the folder that holds bin/java; 'hellobench doctor' lists those installed."
  >{0} 中没有 JDK。请把含有 bin/java 的目录传给 --jdk；'hellobench doctor' 会列出已安装的 JDK。</entry>
<entry key="{0} on {1}">{1} 上的 {0}</entry>
<entry key="'{0}' is not a host. Write it as you would for ssh: bench1, or user@bench1."
  >“{0}”不是主机名。请按 ssh 的写法填写：bench1 或 user@bench1。</entry>
<entry key="other hosts are reached with ssh, which is not installed. Install OpenSSH's client."
  >连接其他主机需要 ssh，但它尚未安装。请安装 OpenSSH 客户端。</entry>
<entry key="{0} on {1} ({2})">{1} 上的 {0}（{2}）</entry>
  <entry key="{0} holds Java {1}, and the oldest that can be measured is 8. Give --jdk a newer one.">{0} 中是 Java {1}，而能测量的最低版本是 8。请用 --jdk 指定更新的版本。</entry>
</properties>
