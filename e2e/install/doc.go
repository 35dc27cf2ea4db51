// Package install follows the commands of the README and of docs/install.md, as a new user would,
// in a copy of the checkout.
package install
