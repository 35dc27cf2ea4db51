package lambdaclass_test

import (
	"fmt"
	"log"
	"os"

	"example.com/desugar/classfile"
	"example.com/desugar/lambdaclass"
)

// This gives each lambda of a class a class of its own.
func Example() {
	data, err := os.ReadFile("../testdata/sample/Hello.class")
	if err != nil {
		log.Fatal(err)
	}
	capturing, err := classfile.Parse(data)
	if err != nil {
		log.Fatal(err)
	}
	var made []*classfile.Class
	isSite := func(i classfile.Index) bool { return lambdaclass.IsSite(capturing.Pool, i) }
	err = capturing.Rewrite(isSite, func(_ *classfile.Member, in classfile.Instruction, a *classfile.Asm) {
		site, err := lambdaclass.SiteOf(capturing, in.Index())
		if err != nil {
			a.Fail(err)
			return
		}
		// Another class now calls the body. Here it is a static method of the capturing class.
		capturing.Method(site.Impl.Name, site.Impl.Descriptor).Flags &^= classfile.AccPrivate

		lambda := lambdaclass.Lambda{Site: site, Name: fmt.Sprint(capturing.Name, "$$Lambda$", len(made)+1), Major: capturing.Major}
		class, err := lambda.Build()
		a.Fail(err)
		lambda.EmitSite(a)
		made = append(made, class)
	})
	if err != nil {
		log.Fatal(err)
	}
	for _, class := range made {
		fmt.Println(class.Name, "implements", class.Interfaces)
		for _, m := range class.Methods {
			fmt.Println(" ", m.Name+m.Descriptor)
		}
	}
	// Output:
	// Hello$$Lambda$1 implements [java/util/concurrent/Callable]
	//   <init>(Ljava/lang/String;)V
	//   call()Ljava/lang/Object;
	// Hello$$Lambda$2 implements [java/lang/Runnable]
	//   <init>()V
	//   run()V
}
