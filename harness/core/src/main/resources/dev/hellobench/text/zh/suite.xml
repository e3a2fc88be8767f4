<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE properties SYSTEM "http://java.sun.com/dtd/properties.dtd">
<properties>
<entry key="part">部分</entry>
<entry key="connection">个连接</entry>
<entry key="yes">是</entry>
<entry key="no">否</entry>
<entry key="{0} is over 1 MB, which is too large for a suite. Check that it is the right file."
  >{0} 超过 1 MB，对套件来说太大了。请确认没有选错文件。</entry>
<entry key="{0} is not UTF-8 text. Save it as UTF-8.">{0} 不是 UTF-8 文本。请另存为 UTF-8。</entry>
<entry key="cannot read {0}. Check that it is a file, and that you have permission to read it."
  >无法读取 {0}。请确认它是文件，并且你有读取权限。</entry>
<entry key="{0} is empty. See docs/suites.md for an example of a suite."
  >{0} 是空的。套件的示例见 docs/suites.md。</entry>
<entry key="{0}: not valid YAML: {1}. Check the brackets, quotes and indentation there."
  >{0}：不是合法的 YAML：{1}。请检查该处的括号、引号和缩进。</entry>
<entry key="{0}: not valid YAML: {1}. Correct the file.">{0}：不是合法的 YAML：{1}。请修正该文件。</entry>
<entry key="{0} is nested too deeply to be a suite. Use at most {1} levels."
  >{0} 的嵌套层数太多，不是合法的套件。最多只能有 {1} 层。</entry>
<entry key="expected one value here. Put quotes around text that begins with {."
  >此处应为单个值。以 { 开头的文本请加上引号。</entry>
<entry key="expected one value here. Give exactly one, or remove the key."
  >此处应为单个值。请只给出一个值，或删去这个键。</entry>
<entry key="expected 'name: value' lines here.">此处应为“名称: 值”形式的行。</entry>
<entry key="'{0}' is given twice. Remove one.">“{0}”出现了两次。请删去一个。</entry>
<entry key="'{0}' is neither true nor false. Write true or false."
  >“{0}”既不是 true 也不是 false。请写 true 或 false。</entry>
<entry key="the list is empty. Add an item, or remove the key.">列表是空的。请添加一项，或删去这个键。</entry>
<entry key="expected 'key: value' lines here. Use these keys: {0}."
  >此处应为“键: 值”形式的行。可用的键：{0}。</entry>
<entry key="the key '{0}' is given twice. Remove one.">键“{0}”出现了两次。请删去一个。</entry>
<entry key="the key '{0}' is missing. Add it.">缺少键“{0}”。请加上。</entry>
<entry key="this is nested too deeply to be a suite. Use at most {0} levels."
  >此处的嵌套层数太多，不是合法的套件。最多只能有 {0} 层。</entry>
<entry key="this value is over 64 KB. Use a shorter one.">这个值超过 64 KB。请缩短。</entry>
<entry key="the suite is over 2 MB when its aliases are expanded. Use fewer aliases."
  >展开别名后，套件超过 2 MB。请少用别名。</entry>
<entry key="this has over {0} items. Split the suite into several files."
  >此处超过 {0} 项。请把套件拆成几个文件。</entry>
<entry key="'{0}' is too short. Use 1ms or more.">“{0}”太短。请用 1ms 或更长的时间。</entry>
<entry key="'{0}' is not a status code. Use a number from 200 to 599."
  >“{0}”不是状态码。请用 200 到 599 之间的数。</entry>
<entry key="'{0}' is not a percentage above 0. Write it like 10% or 2.5%."
  >“{0}”不是大于 0 的百分数。请写成 10% 或 2.5% 这样的形式。</entry>
<entry key="'{0}' is not a plain number. Write it like 2 or 0.9, without a unit."
  >“{0}”不是纯数字。请写成 2 或 0.9 这样的形式，不带单位。</entry>
<entry key="'{0}' is not a whole number of seconds. Use 1s or more."
  >“{0}”不是整数秒。请用 1s 或更长的时间。</entry>
<entry key="'{0}' is too long. Use at most 24h.">“{0}”太长。最多为 24h。</entry>
<entry key="'{0}' is not a whole number from 1 to {1}.">“{0}”不是 1 到 {1} 之间的整数。</entry>
<entry key="'{0}' cannot be a name. Use up to 40 letters, digits, '.', '_' and '-'. Start with a letter or digit."
  >“{0}”不能用作名称。请用字母、数字、“.”、“_”和“-”，最多 40 个字符，并以字母或数字开头。</entry>
<entry key="'{0}' is not a path. Start with '/', and write at most 2000 characters on one line."
  >“{0}”不是路径。路径须以“/”开头，写在一行内，最多 2000 个字符。</entry>
<entry key="no part of {0} runs with the preset {1}. Choose another --preset."
  >{0} 中没有哪个部分在预设 {1} 下运行。请换一个 --preset。</entry>
<entry key="the suite {0} has no parts. Remove --part.">套件 {0} 没有划分部分。请去掉 --part。</entry>
<entry key="no part has both a chosen server and a chosen scenario. Remove --servers or --scenario."
  >没有哪个部分同时含有所选的服务器和所选的场景。请去掉 --servers 或 --scenario。</entry>
<entry key="this would be {0} trials for each tool, and the limit is {1}. Choose fewer rounds, servers, scenarios, rates or connection counts."
  >这样每个压测工具要做 {0} 次试验，而上限是 {1} 次。请减少轮数、服务器、场景、速率或连接数的个数。</entry>
<entry key="a built-in server does not take this key. Remove it."
  >内置服务器不接受这个键。请删去。</entry>
<entry key="leave out --port, --host, --help and --dry-run. For a fixed port, use the key 'port'."
  >请去掉 --port、--host、--help 和 --dry-run。要固定端口，请用键 'port'。</entry>
<entry key="{0} takes no options. Remove 'args' and 'jvm_args'."
  >{0} 不接受任何选项。请删去 'args' 和 'jvm_args'。</entry>
<entry key="'{0}' is not an HTTP method that can be measured. Write it like GET or POST."
  >“{0}”不是可以测量的 HTTP 方法。请写成 GET 或 POST 这样的形式。</entry>
<entry key="the headers are over 4 KB in total. Use fewer or shorter headers."
  >请求头合计超过 4 KB。请减少或缩短请求头。</entry>
<entry key="'{0}' is not a header name. Write it like Accept.">“{0}”不是请求头名称。请写成 Accept 这样的形式。</entry>
<entry key="a header value must be one line of ASCII. Percent-encode other characters."
  >请求头的值必须是一行 ASCII 字符。其他字符请用百分号编码。</entry>
<entry key="the header {0} is not one line of ASCII. Check that its variable is not empty and has no line break."
  >请求头 {0} 不是一行 ASCII 字符。请确认它的变量不为空，且不含换行。</entry>
<entry key="there is already a server '{0}'. Give yours another name."
  >已经有名为“{0}”的服务器。请给你的服务器换个名称。</entry>
<entry key="the name '{0}' is already in use. Give this entry another 'name'."
  >名称“{0}”已被使用。请给这一项换一个 'name'。</entry>
<entry key="there is already a part '{0}'. Give this one another 'name'."
  >已经有名为“{0}”的部分。请给这一个换一个 'name'。</entry>
<entry key="this would compare {0} JVMs, and the limit is {1}. Choose fewer JDKs, collectors or sets of flags."
  >这样要比较 {0} 种 JVM，而上限是 {1} 种。请减少 JDK、垃圾收集器或参数组。</entry>
<entry key="a server with a '{0}' does not take this key. Remove it."
  >带有 '{0}' 的服务器不接受这个键。请删去。</entry>
<entry key="'command' is a single line, so it cannot have 'args'. Write the arguments into that line."
  >'command' 是单独一行命令，不能再有 'args'。请把参数写进那一行。</entry>
<entry key="'{0}' is a built-in server. Give yours another name."
  >“{0}”是内置服务器。请给你的服务器换个名称。</entry>
<entry key="there is no file {0}. Build it, or correct the path."
  >文件 {0} 不存在。请先构建它，或修正路径。</entry>
<entry key="'{0}' is not a variable name. Use letters, digits and '_'."
  >“{0}”不是变量名。请用字母、数字和“_”。</entry>
<entry key="no part of this run has the {0} '{1}'. Choose from: {2}."
  >本次运行中没有哪个部分含有{0}“{1}”。可选：{2}。</entry>
<entry key="these environment variables are not set: {0}. Set them, and run this again. Each holds a secret that was not stored. run.json shows where it is used."
  >这些环境变量没有设置：{0}。请设置后重新运行。每个变量对应一个未保存的机密值，run.json 中可以看到它用在哪里。</entry>
<entry key="these environment variables are not set: {0}. Set them, and run this again. To send the text ${ itself, write $${."
  >这些环境变量没有设置：{0}。请设置后重新运行。要发送 ${ 这两个字符本身，请写成 $${。</entry>
<entry key="scenario '{0}', with its variables filled in: {1}">场景“{0}”填入变量后：{1}</entry>
<entry key="'{0}' does not give a path. Its value must start with '/' and be one line."
  >“{0}”得到的不是路径。它的值必须以“/”开头，且只有一行。</entry>
<entry key="this suite has no parts. Remove the key.">这个套件没有分成几个部分。请去掉这个键。</entry>
<entry key="'tool_check' names {0}, which is not in 'servers'. Name another server, or remove the key."
  >'tool_check' 指定了 {0}，但它不在 'servers' 中。请换一个服务器，或删除这个键。</entry>
<entry key="a request has one body. Give it as text or as a file, but not both."
  >一个请求只能有一个请求体。请用文本或文件中的一种给出。</entry>
<entry key="cannot read the body from {0}. Check the path and the permissions."
  >无法从 {0} 读取请求体。请检查路径和权限。</entry>
<entry key="the body is over 16 MB. Use a shorter one.">请求体超过了 16 MB。请改用较小的请求体。</entry>
<entry key="the bodies of a mix or a pipeline are over 64 MB in all. Use fewer or shorter ones."
  >混合请求或流水线的请求体合计超过了 64 MB。请减少数量或缩小请求体。</entry>
<entry key="the load tool sets the header {0} itself. Remove it.">请求头 {0} 由压测工具自己设置。请删除它。</entry>
<entry key="two services have the same name. Give each its own 'name'.">有两个依赖服务同名。请给它们各自的 'name'。</entry>
<entry key="a scenario with '{0}' does not take this key. Remove it.">带 '{0}' 的场景不接受这个键。请删除它。</entry>
<entry key="a mix needs 2 to {0} requests, each with its own 'name'."
  >混合请求需要 2 到 {0} 种请求，且 'name' 各不相同。</entry>
<entry key="this key needs 'phases'. Add them, or remove the key.">这个键需要 'phases'。请加上它，或删除这个键。</entry>
<entry key="the phases must last from 1s to 24h in all.">各阶段的总时长必须在 1s 到 24h 之间。</entry>
<entry key="a slope needs at least two counts. Add another.">计算斜率至少需要两个数量。请再加一个。</entry>
<entry key="the scenario {0} sets its own load. Remove --rate and --slo, or the keys 'rates' and 'slo'."
  >场景 {0} 自己规定了负载。请去掉 --rate 和 --slo，或者 'rates' 和 'slo' 这两个键。</entry>
<entry key="there is no service '{0}'. Add it under 'services', before whatever uses it."
  >没有名为 '{0}' 的依赖服务。请把它写在 'services' 下，并放在使用它的服务之前。</entry>
  <entry key="'{0}' is not a .jar file, a .java file, a folder or a URL. Correct the path. To start any other command, use a suite file.">'{0}' 不是 .jar 文件、.java 文件、目录或 URL。请改正路径。要启动其他命令，请使用套件文件。</entry>
  <entry key="cannot read the sources at {0}: {1}">无法读取 {0} 处的源码：{1}</entry>
  <entry key="this run compares heap sizes, so it sets -Xms and -Xmx itself. Remove those flags, and give the sizes with --heap.">这次运行要比较堆大小，会自己设置 -Xms 和 -Xmx。请去掉这些参数，改用 --heap 指定大小。</entry>
  <entry key="a heap of {0} is too small for {1} of live data. Give --heap at least twice that, or a smaller --live-data.">{0} 的堆容不下 {1} 的存活数据。请让 --heap 至少是它的两倍，或者调小 --live-data。</entry>
  <entry key="'{0}' is not a Java version of 8 or newer. Write it like 21. 'hellobench doctor' lists the installed versions.">'{0}' 不是 8 或更新的 Java 版本。请写成 21 这样。'hellobench doctor' 会列出已安装的版本。</entry>
  <entry key="'{0}' is not a heap size of 8m or more. Write it like 128m or 2g.">'{0}' 不是 8m 或更大的堆大小。请写成 128m 或 2g 这样。</entry>
  <entry key="'{0}' is not a size of 1m or more. Write it like 32m, or 0 for none.">'{0}' 不是 1m 或更大的大小。请写成 32m 这样，0 表示不要。</entry>
  <entry key="SingleThread.java, with the JDK alone">SingleThread.java，只用 JDK</entry>
  <entry key="ThreadPerRequest.java, with the JDK alone">ThreadPerRequest.java，只用 JDK</entry>
  <entry key="FixedPool.java, with the JDK alone">FixedPool.java，只用 JDK</entry>
  <entry key="NettyHello.java, with Netty's default settings">NettyHello.java，使用 Netty 的默认设置</entry>
  <entry key="Gateway.java, which passes requests to a backend">Gateway.java，把请求转发给后端</entry>
</properties>
