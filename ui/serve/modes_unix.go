//go:build unix

package serve

import (
	"io/fs"
	"os"
	"os/user"
	"path/filepath"
	"strconv"
	"syscall"
)

// openToOthers names the file at a path, or a folder above it, that other users could change. It gives "" if there is none.
// Both the given path and the real one count, since whoever can replace a link chooses the file.
func openToOthers(path string) string {
	given, _ := filepath.Abs(path) // it fails only where the file could not have been read
	target, _ := filepath.EvalSymlinks(given)
	for _, entry := range []string{target, given} {
		var inside fs.FileInfo
		for below := ""; entry != below; below, entry = entry, filepath.Dir(entry) {
			info, err := os.Stat(entry)
			if err != nil || isShared(info) && !protects(info, inside) {
				return entry
			}
			inside, _ = os.Lstat(entry)
		}
	}
	return ""
}

// isShared reports whether anyone but its owner may write a file or a folder.
func isShared(info fs.FileInfo) bool {
	const byGroup, byAnyone = 0o020, 0o002
	return info.Mode()&byAnyone != 0 || info.Mode()&byGroup != 0 && !hasPrivateGroup(info)
}

// hasPrivateGroup is true of the group that many systems make for each user, under the user's own name.
func hasPrivateGroup(info fs.FileInfo) bool {
	stat := info.Sys().(*syscall.Stat_t)
	owner, noOwner := user.LookupId(strconv.Itoa(int(stat.Uid)))
	group, noGroup := user.LookupGroupId(strconv.Itoa(int(stat.Gid)))
	return noOwner == nil && noGroup == nil && owner.Username == group.Name
}

// protects reports whether a shared folder keeps others from replacing what is inside it. A sticky one, such as /tmp, does
// so for what belongs to this user or to root.
func protects(folder, inside fs.FileInfo) bool {
	if inside == nil || folder.Mode()&fs.ModeSticky == 0 {
		return false
	}
	owner := int(inside.Sys().(*syscall.Stat_t).Uid)
	return owner == os.Geteuid() || owner == 0
}
