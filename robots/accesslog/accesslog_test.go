package accesslog_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"crawlpad/robots/accesslog"
	"crawlpad/robots/robotstest"
)

const googlebot = "Mozilla/5.0 (compatible; Googlebot/2.1)"

// readLast reads a log, and gives what its last line is.
func readLast(log string) (r accesslog.Record, kind accesslog.Kind) {
	lines := strings.Split(log, "\n")
	for _, line := range lines {
		if _, read := accesslog.Recognise(line); read != nil {
			for _, line := range lines {
				kind = read(line, &r)
			}
			return r, kind
		}
	}
	return r, accesslog.Malformed
}

func ExampleRecognise() {
	const line = `192.0.2.1 - - [04/Mar/2026:10:15:00 +0000] "GET /hats HTTP/1.1" 200 512 "-" "bingbot/2.0"`
	format, read := accesslog.Recognise(line)
	var r accesslog.Record
	read(line, &r)
	fmt.Println(format.Name, r.Path, r.Agent, r.Status)
	// Output: combined /hats bingbot/2.0 200
}

func TestEveryFormatGivesTheSameRecord(t *testing.T) {
	for _, f := range robotstest.LogFormats() {
		for _, path := range []string{"/", "/caf%C3%A9/~a?b=1+2&c=%25"} {
			r, kind := readLast(f.Head + f.Line(path, googlebot))
			when, _ := r.Time()
			want := path
			if f.HasHost {
				want = "https://example.com" + path
			}
			if kind != accesslog.Request || r.URL() != want || r.Agent != googlebot || r.Address != "192.0.2.10" || r.Status != 404 ||
				!when.Equal(time.Date(2026, 3, 4, 10, 15, 0, 0, time.UTC)) {
				t.Errorf("%s: got %v, %+v at %v", f.Name, kind, r, when)
			}
		}
	}
}

func TestALineThatIsCutShortIsNeverAnotherRequest(t *testing.T) {
	for _, f := range robotstest.LogFormats() {
		line := f.Line("/a/b?c=d", googlebot)
		for end := 1; end < len(line); end++ {
			r, kind := readLast(f.Head + line + "\n" + line[:end])
			if kind == accesslog.Request && (r.Path != "/a/b?c=d" || r.Agent != googlebot && r.Agent != "") {
				t.Errorf("%s: %q gives %+v", f.Name, line[:end], r)
			}
		}
	}
}

func TestOddLines(t *testing.T) {
	const client, stamp = "192.0.2.1 - - ", "[04/Mar/2026:10:15:00 +0000] "
	const w3c, caddy = "#Fields: cs-method cs-uri-stem sc-status\n", `{"logger":"http.log.access","request":{"uri":"/a"}}` + "\n"
	for log, want := range map[string]string{
		client + stamp + `"GET /a HTTP/1.1" 200 1`:                                    "/a ",
		client + stamp + `"GET /a HTTP/1.1" 200 1 "-" "-" "x"`:                        "/a ",
		client + stamp + `"GET /a\"b\xE4\\ HTTP/1.1" 200 1 "\"" "A \"B\"" 0.1`:        `/a"b%E4\ A \"B\"`,
		client + stamp + `"GET http://Other.test:80?a HTTP/1.1" 200 1`:                "http://Other.test/?a ",
		"192.0.2.1, 192.0.2.2 - - " + stamp + `"GET /a HTTP/1.1" 200 1`:               "/a ",
		"192.0.2.1 192.0.2.2 - - " + stamp + `"GET /a HTTP/1.1" 200 1`:                "/a ",
		"192.0.2.1 - jo smith " + stamp + `"GET /a HTTP/1.1" 200 1`:                   "/a ",
		"shop.test:8080 " + client + stamp + `"GET /a HTTP/1.1" 200 1`:                "https://shop.test:8080/a ",
		client + stamp + `"OPTIONS * HTTP/1.0" 200 1`:                                 "no URL",
		client + stamp + `"CONNECT a.test:443 HTTP/1.1" 400 1`:                        "no URL",
		client + stamp + `"\x16\x03 /a" 400 1`:                                        "no URL",
		client + stamp + `"" 400 0 "-" "-"`:                                           "no URL",
		`h2 2026-03-04T10:15:00Z n 192.0.2.1:1 - -1 -1 -1 400 - 0 0 "- - - " "-" - -`: "no URL",
		w3c + "OPTIONS * 200":                                                       "no URL",
		w3c + "GET /a#b 200":                                                        "/a%23b ",
		w3c + "the disk is full":                                                    "malformed",
		w3c + "#Fields: cs(User-Agent) cs-uri\n\"A B\" /a?b":                        "/a?b A B",
		"#Fields: date time\n2026-03-04 10:15:00":                                   "malformed",
		caddy + `{"logger":"http.log.error","request":{"uri":"/a"}}`:                "comment",
		`{"referer":"\"uri\":\"/no\"","uri" : "\/a","args":"b=1","user_agent":"A"}`: "/a?b=1 A",
		`{"request":"GET /a?b HTTP/1.1","uri":"/index.php"}`:                        "/a?b ",
		`{"request":"","uri":""}`:                                                   "no URL",
		`{"path":"/a"}` + "\n" + `{"message":"the disk is full"}`:                   "malformed",
		`{"path":"/a","client":"Mozilla/5.0"}`:                                      "malformed",
		`{"name":"a"}`:                                                              "malformed",
	} {
		r, kind := readLast(log)
		got := [...]string{accesslog.Request: r.URL() + " " + r.Agent, accesslog.NoURL: "no URL", accesslog.Comment: "comment", accesslog.Malformed: "malformed"}[kind]
		if got != want {
			t.Errorf("%s: got %q, want %q", log, got, want)
		}
	}
}

func FuzzLines(f *testing.F) {
	for _, format := range robotstest.LogFormats() {
		f.Add(format.Head + format.Line("/a?b", googlebot))
	}
	f.Fuzz(func(t *testing.T, log string) {
		r, kind := readLast(log)
		r.Time()
		if kind == accesslog.Request && !strings.HasPrefix(r.Path, "/") {
			t.Errorf("got %+v", r)
		}
	})
}
