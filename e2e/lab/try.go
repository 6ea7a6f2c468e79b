package lab

import "testing"

// Try makes a request that the service may refuse.
func (a API) Try(t testing.TB, method, path, bodyJSON string) (status int, answer []byte) {
	t.Helper()
	status, answer, err := a.request(t, method, path, bodyJSON)
	Must(t, err)
	return status, answer
}
