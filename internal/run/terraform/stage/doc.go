// Package stage splits an apply into stages, so that the engine settles each unknown before it acts on it.
//
// The engine carries out a planned replacement even when the unknown that forced it comes
// back the same. Such a replacement is "avoidable" here. If the edits that it waits for are
// applied first, with -target, the next plan has the value, and replaces only if it must.
// An update needs no stage: the engine plans it again as it applies, and skips it if nothing differs.
//
// A stage is closed under what its changes need (needs.go): all that -target pulls in, and
// all that the engine would have done before them or because of them. A change can be
// staged only if that holds no avoidable replacement. The engine has the last word:
// its plan for the stage is checked with Admits.
//
// The package is pure. It starts no engine and reads no file.
package stage
