// Package proxies compares generated proxies with those of the JDK and of Byte Buddy,
// and tests the programs that --proxy rewrites to use them.
package proxies
