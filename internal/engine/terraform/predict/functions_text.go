package predict

import (
	"crypto"
	_ "crypto/md5" // each hash registers itself
	_ "crypto/sha1"
	_ "crypto/sha256"
	_ "crypto/sha512"
	"encoding/base64"
	"encoding/hex"
	"errors"
	"net/url"
	"path"
	"strings"
	"unicode/utf8"

	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/function"
	"github.com/zclconf/go-cty/cty/function/stdlib"
)

// stringFunction makes a function from one string to another.
func stringFunction(impl func(string) string) function.Function {
	return newFunction(cty.String, func(args []cty.Value) (cty.Value, error) {
		return cty.StringVal(impl(args[0].AsString())), nil
	}, cty.String)
}

// predicate makes a function from two strings to a boolean.
func predicate(impl func(text, part string) bool) function.Function {
	return newFunction(cty.Bool, func(args []cty.Value) (cty.Value, error) {
		return cty.BoolVal(impl(args[0].AsString(), args[1].AsString())), nil
	}, cty.String, cty.String)
}

// digest makes a function that hashes a string.
func digest(hash crypto.Hash, encode func([]byte) string) function.Function {
	return stringFunction(func(text string) string {
		h := hash.New()
		h.Write([]byte(text))
		return encode(h.Sum(nil))
	})
}

func base64Of(content []byte) string { return base64.StdEncoding.EncodeToString(content) }

func textFunctions() map[string]function.Function {
	return map[string]function.Function{
		"startswith":   predicate(strings.HasPrefix),
		"endswith":     predicate(strings.HasSuffix),
		"strcontains":  predicate(strings.Contains),
		"md5":          digest(crypto.MD5, hex.EncodeToString),
		"sha1":         digest(crypto.SHA1, hex.EncodeToString),
		"sha256":       digest(crypto.SHA256, hex.EncodeToString),
		"sha512":       digest(crypto.SHA512, hex.EncodeToString),
		"base64sha256": digest(crypto.SHA256, base64Of),
		"base64sha512": digest(crypto.SHA512, base64Of),
		"basename":     stringFunction(path.Base),
		"urlencode":    stringFunction(url.QueryEscape),
		"base64encode": stringFunction(func(text string) string { return base64Of([]byte(text)) }),
		"base64decode": newFunction(cty.String, decodeBase64, cty.String),
		"replace":      newFunction(cty.String, replace, cty.String, cty.String, cty.String),
	}
}

func decodeBase64(args []cty.Value) (cty.Value, error) {
	decoded, err := base64.StdEncoding.DecodeString(args[0].AsString())
	if err != nil || !utf8.Valid(decoded) {
		return cty.NilVal, errors.New("not UTF-8 text in base64")
	}
	return cty.StringVal(string(decoded)), nil
}

// replace takes a pattern between slashes as a regular expression.
func replace(args []cty.Value) (cty.Value, error) {
	if pattern, slashed := betweenSlashes(args[1].AsString()); slashed {
		return stdlib.RegexReplace(args[0], cty.StringVal(pattern), args[2])
	}
	return stdlib.Replace(args[0], args[1], args[2])
}

// betweenSlashes returns the regular expression in "/pattern/".
func betweenSlashes(text string) (pattern string, slashed bool) {
	if len(text) < 2 || text[0] != '/' || text[len(text)-1] != '/' {
		return "", false
	}
	return text[1 : len(text)-1], true
}
