package passes

import "example.com/desugar/desugar/internal/unit"

// keepBehaviour gives members of the JDK the behaviour that they have on the Java that the class was compiled for:
//
//	invokevirtual String.split(String)  =>  invokestatic $Backport$String_split$HASH.split(String, String)
//	invokevirtual String.getBytes()     =>  invokestatic $Backport$DefaultCharset$HASH.name(); invokevirtual String.getBytes(String)
func keepBehaviour(u *unit.Unit, c *unit.Class) error {
	mender := u.NewMender(c)
	if err := supplySupertypes(u, c, mender); err != nil {
		return err
	}
	return mender.MendCalls()
}
