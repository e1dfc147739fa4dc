package fetch

// This file sends each password to the origin that it was given for, and to no other.

import (
	"net/http"
	"net/url"
	"strings"
	"sync"

	"crawlpad/robots"
)

// Passwords remembers the logins that addresses have carried. The zero value is ready.
type Passwords struct {
	mutex    sync.Mutex
	byOrigin map[string]string // "user:password", as typed
}

// take keeps an address's login, if it has one, and gives the address without it.
func (p *Passwords) take(address string) string {
	public, login := robots.CutPassword(address)
	if login == "" {
		return public
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.byOrigin == nil {
		p.byOrigin = map[string]string{}
	}
	p.byOrigin[robots.Origin(public, "")] = login
	return public
}

func (p *Passwords) loginFor(address string) string {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return p.byOrigin[robots.Origin(address, "")]
}

// RoundTrip implements http.RoundTripper. It is called for each hop of a redirect.
func (p *Passwords) RoundTrip(request *http.Request) (*http.Response, error) {
	if login := p.loginFor(request.URL.String()); login != "" {
		user, password, _ := strings.Cut(login, ":")
		request = request.Clone(request.Context())
		request.SetBasicAuth(unescaped(user), unescaped(password))
	}
	return http.DefaultTransport.RoundTrip(request)
}

// unescaped takes a % that begins no escape for itself.
func unescaped(text string) string {
	plain, err := url.PathUnescape(text)
	if err != nil {
		return text
	}
	return plain
}

// Public gives a source as it may be shown: an address loses its user and password.
func Public(source string) string {
	public, login := robots.CutPassword(source)
	// A file's name may have a colon and an @ too, but then no host follows them.
	if site, _ := robots.SplitURL(public); login == "" || site == "" {
		return source
	}
	return public
}
