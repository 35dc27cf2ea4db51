package platform

// UnlistedRelease is for the classes that have backports although the index leaves them out.
// It returns the release that brought all those members, and 0 for any other class.
func UnlistedRelease(className string) int {
	switch className {
	case "sun/misc/Unsafe":
		return 8
	case "com/sun/management/OperatingSystemMXBean", "com/sun/management/UnixOperatingSystemMXBean", "com/sun/management/ThreadMXBean":
		return 14
	}
	return 0
}
