//go:build !unix

package serve

// openToOthers finds nothing here, since this system's modes do not say who may write.
func openToOthers(string) string { return "" }
