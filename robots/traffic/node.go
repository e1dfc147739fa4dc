package traffic

// This file sees a site as a tree of folders and parameters.

import (
	"slices"
	"strings"
)

// A Node is a folder with everything in it, or those of its URLs that have a parameter. The zero value is no node.
type Node struct {
	Folder    string // with a slash at each end
	Parameter string
}

// Root is the whole site.
func Root() Node { return Node{Folder: "/"} }

// Has reports whether a clean path is in the node.
func (n Node) Has(path string) bool {
	var buffer [8]string
	return strings.HasPrefix(path, n.Folder) && (n.Parameter == "" || slices.Contains(AppendParameters(buffer[:0], path), n.Parameter))
}

// Patterns gives the patterns that a person would write for the node. A parameter may come first in a query, or later.
func (n Node) Patterns() []string {
	if n.Parameter == "" {
		return []string{n.Folder}
	}
	return []string{n.Folder + "*?" + n.Parameter + "=", n.Folder + "*&" + n.Parameter + "="}
}

// AppendChildren adds the nodes right below this one that a path of it is in. Below a parameter are the folders in which it is used.
func (n Node) AppendChildren(children []Node, path string) []Node {
	if folder := Section(path, n.Folder); folder != n.Folder {
		children = append(children, Node{folder, n.Parameter})
	}
	if n.Parameter == "" {
		var buffer [8]string
		for _, name := range AppendParameters(buffer[:0], path) {
			children = append(children, Node{n.Folder, name})
		}
	}
	return children
}
