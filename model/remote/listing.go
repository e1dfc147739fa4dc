package remote

import (
	"bytes"
	"context"
	"encoding/binary"
	"io/fs"
	"strconv"
	"strings"
	"sync"
	"time"
)

// A listing is a folder's entries, with the server's replies as they came. SFTP tells how many
// links a file has only in its "ls -l" line, which the library reads and throws away.
type listing struct {
	entries []fs.FileInfo
	replies []byte
}

// longestListing keeps a vast web root from holding up a save.
const longestListing = 10 * time.Second

// list gives as much of a folder as can be had, which may be nothing.
func (s *session) list(folder string) listing {
	ctx, cancel := context.WithTimeout(context.Background(), longestListing)
	defer cancel()
	s.replies.start()
	entries, _ := s.ReadDirContext(ctx, folder)
	return listing{entries, s.replies.stop()}
}

// named gives the names that begin with a prefix.
func (l listing) named(prefix string) (names []string) {
	for _, entry := range l.entries {
		if strings.HasPrefix(entry.Name(), prefix) {
			names = append(names, entry.Name())
		}
	}
	return names
}

// links gives the number of hard links to an entry, or 0 if the server does not say.
func (l listing) links(name string) int {
	// In a reply, the name and then the line each follow four bytes that give their length.
	const lengthBytes, lineStart = 4, 32
	_, rest, _ := bytes.Cut(l.replies, append(binary.BigEndian.AppendUint32(nil, uint32(len(name))), name...))
	if len(rest) < lengthBytes+lineStart {
		return 0
	}
	fields := strings.Fields(string(rest[lengthBytes:][:lineStart])) // such as "-rw-r--r--    2 www-data"
	if len(fields) < 2 {
		return 0
	}
	count, _ := strconv.Atoi(fields[1])
	return count
}

// A tape records what the server sends between start and stop.
type tape struct {
	mutex    sync.Mutex
	recorded []byte // nil while it is stopped
}

func (t *tape) start() {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.recorded = []byte{}
}

func (t *tape) record(p []byte) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if t.recorded != nil {
		t.recorded = append(t.recorded, p...)
	}
}

func (t *tape) stop() (recorded []byte) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	recorded, t.recorded = t.recorded, nil
	return recorded
}
