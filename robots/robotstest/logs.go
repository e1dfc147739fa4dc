package robotstest

import (
	"fmt"
	"strconv"
	"strings"
)

// A LogFormat writes the lines of one kind of access log, as its maker does.
type LogFormat struct {
	Name    string
	Head    string // the lines above the first request
	HasHost bool
	// Line writes a request from 192.0.2.10 to example.com, at 10:15 UTC on 4 March 2026, that got a 404.
	Line func(path, agent string) string
}

// LogFormats lists the formats, the combined one first.
func LogFormats() []LogFormat {
	combined := func(path, agent string) string {
		return fmt.Sprintf(`192.0.2.10 - - [04/Mar/2026:10:15:00 +0000] "GET %s HTTP/1.1" 404 5120 "-" "%s"`, path, agent)
	}
	return []LogFormat{
		{Name: "combined", Line: combined},
		{Name: "vhost", HasHost: true, Line: func(path, agent string) string { return "example.com:443 " + combined(path, agent) }},
		{Name: "iis", Head: iisHead, Line: iisLine},
		{Name: "cloudfront", Head: cloudFrontHead, HasHost: true, Line: cloudFrontLine},
		{Name: "alb", HasHost: true, Line: balancerLine},
		{Name: "alibaba", HasHost: true, Line: func(path, agent string) string {
			return fmt.Sprintf(`[4/Mar/2026:18:15:00 +0800] 192.0.2.10 - 12 "https://example.com/from" "GET https://example.com%s" 404 191 2830 MISS "%s" "text/html"`, path, agent)
		}},
		{Name: "nginx-json", HasHost: true, Line: jsonLine(`{"time_iso8601":"2026-03-04T10:15:00+00:00","remote_addr":"192.0.2.10","host":"example.com",` +
			`"http_referer":"https://example.com/?host=a","uri":"/index.php","request_uri":%s,"status":"404","body_bytes_sent":"5120","http_user_agent":%s}`)},
		{Name: "caddy", HasHost: true, Head: `{"level":"info","ts":1772619200.1,"logger":"tls","msg":"served key"}` + "\n", Line: jsonLine(caddyLine)},
		{Name: "cloudflare", HasHost: true, Line: jsonLine(`{"ClientIP":"192.0.2.10","ClientRequestHost":"example.com","ClientRequestMethod":"GET","ClientRequestURI":%s,` +
			`"ClientRequestUserAgent":%s,"EdgeResponseBytes":5120,"EdgeResponseStatus":404,"EdgeStartTimestamp":1772619300000000000,"RayID":"8a1b2c3d4e5f6789"}`)},
	}
}

const iisHead = `#Software: Microsoft Internet Information Services 10.0
#Fields: date time s-ip cs-method cs-uri-stem cs-uri-query s-port cs-username c-ip cs(User-Agent) cs(Referer) sc-status sc-substatus sc-win32-status time-taken
`

func stemAndQuery(path string) (stem, query string) {
	stem, query, found := strings.Cut(path, "?")
	if !found {
		return stem, "-"
	}
	return stem, query
}

func iisLine(path, agent string) string {
	stem, query := stemAndQuery(path)
	return fmt.Sprintf("2026-03-04 10:15:00 10.0.0.5 GET %s %s 443 - 192.0.2.10 %s - 404 0 0 15", stem, query, strings.ReplaceAll(agent, " ", "+"))
}

const cloudFrontHead = "#Version: 1.0\n#Fields: date time x-edge-location sc-bytes c-ip cs-method cs(Host) cs-uri-stem sc-status cs(Referer) cs(User-Agent) " +
	"cs-uri-query cs(Cookie) x-edge-result-type x-edge-request-id x-host-header cs-protocol cs-bytes time-taken x-forwarded-for ssl-protocol ssl-cipher " +
	"x-edge-response-result-type cs-protocol-version fle-status fle-encrypted-fields c-port time-to-first-byte x-edge-detailed-result-type sc-content-type\n"

var encodeAgain = strings.NewReplacer("%", "%25", " ", "%20", "~", "%7E")

func cloudFrontLine(path, agent string) string {
	stem, query := stemAndQuery(encodeAgain.Replace(path))
	return "2026-03-04\t10:15:00\tFRA2-C1\t512\t192.0.2.10\tGET\td111111abcdef8.cloudfront.net\t" + stem + "\t404\t-\t" + encodeAgain.Replace(agent) + "\t" + query +
		"\t-\tHit\tSOX4xwn4XV6Q4rgb7XiVGOHms_BGlTAC4KyHmureZmBNrjGdRLiNIQ==\texample.com\thttps\t90\t0.002\t-\tTLSv1.3\tTLS_AES_128_GCM_SHA256\tHit\tHTTP/2.0\t-\t-\t40000\t0.002\tHit\ttext/html"
}

func balancerLine(path, agent string) string {
	return fmt.Sprintf(`https 2026-03-04T10:15:00.000000Z app/web/0123456789abcdef 192.0.2.10:40000 10.0.0.5:80 0.000 0.002 0.000 404 404 90 512 `+
		`"GET https://example.com:443%s HTTP/1.1" "%s" ECDHE-RSA-AES128-GCM-SHA256 TLSv1.2 arn:aws:elasticloadbalancing:eu-west-1:123456789012:targetgroup/web/0123456789abcdef `+
		`"Root=1-00000000-000000000000000000000000" "example.com" "-" 0 2026-03-04T10:15:00.120000Z "forward" "-" "-"`, path, agent)
}

const caddyLine = `{"level":"info","ts":1772619300.0,"logger":"http.log.access.log0","msg":"handled request","request":{"remote_ip":"192.0.2.10","remote_port":"41342",` +
	`"client_ip":"192.0.2.10","proto":"HTTP/2.0","method":"GET","host":"example.com","uri":%s,"headers":{"User-Agent":[%s],"Accept":["*/*"],"Accept-Encoding":["gzip, deflate, br"]},` +
	`"tls":{"resumed":false,"version":772,"cipher_suite":4865,"proto":"h2","server_name":"example.com"}},"bytes_read":0,"user_id":"","duration":0.000929675,"size":10900,` +
	`"status":404,"resp_headers":{"Server":["Caddy"],"Content-Encoding":["gzip"],"Content-Type":["text/html; charset=utf-8"],"Vary":["Accept-Encoding"]}}`

func jsonLine(template string) func(path, agent string) string {
	return func(path, agent string) string {
		return fmt.Sprintf(template, strings.ReplaceAll(strconv.Quote(path), "&", `\u0026`), strconv.Quote(agent))
	}
}
