package serve

import (
	"os"
	"runtime"
	"sync"
	"testing"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"crawlpad/robots/robotstest"
	"crawlpad/ui/uitest"
)

func memory() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc+stats.StackInuse) / 1e6
}

// BenchmarkFiftyClients has each type five keys a second in a window of 120x40.
// The clients run in this process, so their memory and time count against the server.
func BenchmarkFiftyClients(b *testing.B) {
	for _, size := range robotstest.Sizes() {
		b.Run(size.Name, func(b *testing.B) {
			r := start(b, nil)
			text, _ := robotstest.Site(size.Rules, 0, 4)
			must(b, os.WriteFile(r.File, []byte(text), 0o600))
			measure := func(count, keys int) (p95, megabytes float64) {
				var times []time.Duration
				var logins []login
				var mutex sync.Mutex
				var group sync.WaitGroup
				for range count {
					l := r.login("", 120, 40, gossh.PublicKeys(r.alice))
					logins = append(logins, l)
					echo := uitest.NewEcho(l.output, l.keys)
					echo.Await("quit")
					group.Go(func() {
						echo.Press("", time.Second)
						own, _ := echo.Type(b, keys, 200*time.Millisecond)
						mutex.Lock()
						defer mutex.Unlock()
						times = append(times, own...)
					})
				}
				group.Wait()
				time.Sleep(2 * time.Second) // the last analyses
				megabytes = memory()
				for _, l := range logins {
					_ = l.client.Close()
				}
				time.Sleep(2 * time.Second)
				return uitest.Percentile(times, 95), megabytes
			}
			for b.Loop() {
				alone, _ := measure(1, 40)
				goroutines, before := runtime.NumGoroutine(), memory()
				together, during := measure(50, 25)
				b.ReportMetric(alone/1e6, "alone-p95-ms")
				b.ReportMetric(together/alone, "x-alone")
				b.ReportMetric((during-before)/50, "MB/client")
				b.ReportMetric(memory()-before, "MB-left")
				b.ReportMetric(float64(runtime.NumGoroutine()-goroutines), "goroutines-left")
			}
		})
	}
}
