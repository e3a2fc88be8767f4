<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE properties SYSTEM "http://java.sun.com/dtd/properties.dtd">
<properties>
<entry key="sent more bytes than it announced: {0} instead of {1}"
  >发送的字节比声明的多：实际 {0}，声明 {1}</entry>
<entry key="answered before it was sent any request">还没收到任何请求就作出了响应</entry>
<entry key="answered before the request had ended">在请求结束之前就作出了响应</entry>
<entry key="sent no Content-Length header, and left the connection open"
  >没有发送 Content-Length 响应头，也没有关闭连接</entry>
<entry key="sent fewer bytes than it announced: {0} instead of {1}"
  >发送的字节比声明的少：实际 {0}，声明 {1}</entry>
<entry key="sent no {0} header with its {1}">的 {1} 响应缺少 {0} 头</entry>
<entry key="closed the connection after its answer, yet had not sent 'Connection: close'"
  >在响应之后关闭了连接，之前却没有发送“Connection: close”</entry>
<entry key="pauses for {0} ms in the middle of each answer">在每个响应的中途停顿 {0} ms</entry>
<entry key="serves one client at a time">一次只服务一个客户端</entry>
<entry key="the answer is HTTP">响应是 HTTP</entry>
<entry key="Send a line like 'HTTP/1.1 200 OK', then the headers, an empty line and the body, and flush. If your code waits for the end of the input, stop at the first empty line instead: the client keeps its side open."
  >先发送“HTTP/1.1 200 OK”这样的一行，再发送响应头、一个空行和响应体，然后 flush。如果代码在等输入结束，请改成读到第一个空行就停：客户端不会关闭它那一端。</entry>
<entry key="the request is read before it is answered">先读完请求再响应</entry>
<entry key="Read lines until an empty one comes, and only then answer. Closing a socket with unread bytes resets the connection, and under load the clients lose answers."
  >逐行读取，读到空行之后再响应。关闭还有未读字节的 socket 会重置连接，压测时客户端就会丢失响应。</entry>
<entry key="lines end with \r\n">每行以 \r\n 结尾</entry>
<entry key="Write &quot;\r\n&quot; yourself after the status line, after each header and for the empty line. println does so only on Windows."
  >在状态行、每个响应头和空行处自己写上 "\r\n"。println 只在 Windows 上才会这样做。</entry>
<entry key="Content-Length is the length of the body">Content-Length 等于响应体的长度</entry>
<entry key="Turn the body into bytes first, send their number as Content-Length, and write just those bytes. String.length() counts characters, and println adds a line end."
  >先把响应体转成字节，把字节数作为 Content-Length 发送，然后只写这些字节。String.length() 数的是字符，println 还会多加一个换行。</entry>
<entry key="an answer says how long it is">响应给出自己的长度</entry>
<entry key="Send a Content-Length header. Without one the body ends only with the connection, so each request needs a new connection, and wrk counts errors."
  >请发送 Content-Length 响应头。没有它，响应体只能以关闭连接来结束，每个请求都要新建连接，wrk 还会记为错误。</entry>
<entry key="a connection is closed only after saying so">关闭连接之前先声明</entry>
<entry key="Add the header 'Connection: close', or go on reading requests from the socket. Otherwise clients send their next request into a closed connection."
  >加上响应头“Connection: close”，或者继续从这个 socket 读取请求。否则客户端会把下一个请求发到已关闭的连接上。</entry>
<entry key="an answer is sent without a stall">发送响应时没有停顿</entry>
<entry key="Write headers and body in one piece, or call setTcpNoDelay(true). TCP holds a second small write back until the first is acknowledged, which the client does 40 ms late."
  >把响应头和响应体一次写出，或者调用 setTcpNoDelay(true)。TCP 要等第一次写入得到确认才发出第二次的小块数据，而客户端会延迟 40 ms 才确认。</entry>
<entry key="a slow client does not hold up the others">慢客户端不会耽误其他客户端</entry>
<entry key="Unless you want a single thread, give each accepted socket to a thread or a pool, and return to accept() at once."
  >除非本来就想用单线程，否则请把每个接受的 socket 交给线程或线程池，并立即回到 accept()。</entry>
<entry key="GET / says hello">GET / 返回问候语</entry>
<entry key="GET /hello says hello">GET /hello 返回问候语</entry>
<entry key="GET /json is the greeting as JSON">GET /json 返回 JSON 格式的问候语</entry>
<entry key="GET /sleep waits, then says hello">GET /sleep 先等待，再返回问候语</entry>
<entry key="GET /cpu gives the digest">GET /cpu 返回摘要值</entry>
<entry key="HEAD gives the headers and no body">HEAD 只返回响应头，不带响应体</entry>
<entry key="an unknown path is 404">未知路径返回 404</entry>
<entry key="another method is 405">其他请求方法返回 405</entry>
<entry key="a bad parameter is 400">参数有误时返回 400</entry>
<entry key="a broken percent escape is 400">百分号编码有误时返回 400</entry>
<entry key="answered without waiting the {0} ms">没有等够 {0} ms 就响应了</entry>
<entry key="sent another {0} for HEAD {1} than for GET">对 HEAD {1} 返回的 {0} 与 GET 的不同</entry>
<entry key="sent a body for HEAD {0}">对 HEAD {0} 返回了响应体</entry>
<entry key="answered {0}, not {1}">返回了 {0}，而不是 {1}</entry>
<entry key="did not answer in time">没有及时响应</entry>
<entry key="has a certificate that cannot be verified. For a self-signed one, add --insecure"
  >的证书无法通过验证。如果是自签名证书，请加上 --insecure</entry>
<entry key="refused the connection">拒绝了连接</entry>
<entry key="broke the connection ({0})">中断了连接（{0}）</entry>
<entry key="did not answer a second request on its connection, yet had not sent 'Connection: close'"
  >没有响应同一连接上的第二个请求，之前也没有发送“Connection: close”</entry>
<entry key="closes the connection after each answer, and says so"
  >每次响应后都关闭连接，并且作了声明</entry>
<entry key="a malformed request is 400">请求格式有误时返回 400</entry>
<entry key="a request without exactly one Host is 400">没有 Host 或有多个 Host 的请求返回 400</entry>
<entry key="a bad HTTP version is refused">拒绝错误的 HTTP 版本</entry>
<entry key="oversized headers are 431">请求头过大时返回 431</entry>
<entry key="a request is read however it is split">请求无论怎样分段到达都能读取</entry>
<entry key="Connection: close is obeyed">遵守 Connection: close</entry>
<entry key="the shortest HTTP/1.0 request is answered">能响应最短的 HTTP/1.0 请求</entry>
<entry key="HTTP/1.1 connections stay open">HTTP/1.1 默认保持长连接</entry>
<entry key="HTTP/1.0 connections stay open on request">HTTP/1.0 在客户端要求时保持长连接</entry>
<entry key="a request body is skipped">能跳过请求体</entry>
<entry key="a chunked request body is skipped">能跳过分块传输的请求体</entry>
<entry key="pipelined requests are answered in order">按顺序响应流水线请求</entry>
<entry key="a client that disconnects suddenly does no harm">客户端突然断开不影响服务</entry>
<entry key="refuses them by resetting the connection">以重置连接的方式拒绝这类请求</entry>
<entry key="refuses them with 400">以 400 拒绝这类请求</entry>
<entry key="sent more bytes than its Content-Length says">发送的字节数超过了 Content-Length</entry>
<entry key="left the connection open">没有关闭连接</entry>
<entry key="loses the request that follows one">会丢掉紧随其后的请求</entry>
<entry key="ended a line with \n alone, where HTTP needs \r\n">只用 \n 结束一行，而 HTTP 要求 \r\n</entry>
<entry key="sent {0} where a line like 'HTTP/1.1 200 OK' belongs"
  >发送了 {0}，而这里应当是形如 'HTTP/1.1 200 OK' 的状态行</entry>
<entry key="sent {0} where a header or an empty line belongs">发送了 {0}，而这里应当是响应头或空行</entry>
<entry key="gave {0} as a length">给出了无效的长度 {0}</entry>
<entry key="announced {0} bytes, and closed the connection after {1}"
  >声明了 {0} 字节，却只发送 {1} 字节就关闭了连接</entry>
<entry key="closed the connection without an answer">没有响应就关闭了连接</entry>
<entry key="closed the connection in the middle of an answer">在响应中途关闭了连接</entry>
<entry key="sent over 1 MB of headers">发送的响应头超过 1 MB</entry>
<entry key="did not finish its answer in time">没有及时发完响应</entry>
<entry key="keep-alive">长连接</entry>
<entry key="sent the Date {0}, which is not like 'Tue, 03 Jun 2025 11:05:30 GMT'"
  >返回的 Date 是 {0}，格式应当形如 'Tue, 03 Jun 2025 11:05:30 GMT'</entry>
<entry key="sent the Content-Type {0}, not {1}">返回的 Content-Type 是 {0}，而不是 {1}</entry>
<entry key="sends interim answers (1xx), which {0} miscounts. Use --tool builtin."
  >会发送临时响应（1xx），{0} 无法正确计数。请使用 --tool builtin。</entry>
<entry key="answers {0} {1} with {2}, so it cannot run {3}.">对 {0} {1} 的响应是 {2}，因此无法运行 {3}。</entry>
<entry key="does not answer pipelined requests, so it cannot run {0}."
  >不响应流水线请求，因此无法运行 {0}。</entry>
<entry key="answers {0} without the wait, so it cannot run {1}."
  >响应 {0} 时没有等待，因此无法运行 {1}。</entry>
<entry key="answers {0} with its hello page, so it cannot run {1}."
  >对 {0} 返回的是 hello 页面，因此无法运行 {1}。</entry>
<entry key="answered {0} with another body than {1}">对 {0} 的响应体不是 {1}</entry>
<entry key="this Java cannot set up TLS">当前的 Java 无法建立 TLS 连接</entry>
<entry key="answered {0} {1} with {2}">对 {0} {1} 返回了 {2}</entry>
<entry key="pipelining needs keep-alive. Remove 'pipeline' or 'keep_alive: false'."
  >流水线请求需要长连接。请去掉“pipeline”或“keep_alive: false”。</entry>
<entry key="the URL with a user name is not a server's URL. Write it like http://user:password@127.0.0.1:8801, and percent-encode any / ? # in the password."
  >带用户名的 URL 不是有效的服务器地址。请写成 http://user:password@127.0.0.1:8801 的形式，并对密码中的 / ? # 做百分号编码。</entry>
<entry key="'{0}' is not a server's URL. Write it like http://127.0.0.1:8801."
  >“{0}”不是有效的服务器地址。请写成 http://127.0.0.1:8801 的形式。</entry>
<entry key="'{0}' does not give a server's URL. Write it like http://127.0.0.1:8801."
  >“{0}”没有给出有效的服务器地址。请写成 http://127.0.0.1:8801 的形式。</entry>
  <entry key="{0} Give the path of its page with --path.">{0}请用 --path 指定它的页面路径。</entry>
  <entry key="does not answer {0}, so it cannot run {1}.">不响应 {0}，所以无法运行 {1}。</entry>
</properties>
