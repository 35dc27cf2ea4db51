package desugar.backport;

import desugar.runtime.lang.JdkMethod;
import javax.xml.datatype.DatatypeFactory;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.SAXParserFactory;
import javax.xml.stream.XMLEventFactory;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.transform.TransformerFactory;
import javax.xml.validation.SchemaFactory;
import javax.xml.xpath.XPathFactory;

/** The factories that are built into the JDK, whatever others the class path or the properties name. */
@Backports
final class XmlFactories {
    /** From Java 9 on, the implementation is closed and the factory has a method for it. */
    static <T> T builtIn(Class<T> factory, String method, String implementation) {
        try {
            JdkMethod own = new JdkMethod(factory, method);
            return factory.cast(own.exists() ? own.call(null) : Class.forName(implementation, true, null).getConstructor().newInstance());
        } catch (ReflectiveOperationException e) {
            throw new UnsupportedOperationException(e);
        }
    }
}

@Backports(DocumentBuilderFactory.class)
final class DocumentBuilderFactoryMethods {
    public static DocumentBuilderFactory newDefaultInstance() {
        return XmlFactories.builtIn(DocumentBuilderFactory.class, "newDefaultInstance", "com.sun.org.apache.xerces.internal.jaxp.DocumentBuilderFactoryImpl");
    }

    public static DocumentBuilderFactory newDefaultNSInstance() {
        return withNamespaces(newDefaultInstance());
    }

    public static DocumentBuilderFactory newNSInstance() {
        return withNamespaces(DocumentBuilderFactory.newInstance());
    }

    public static DocumentBuilderFactory newNSInstance(String className, ClassLoader loader) {
        return withNamespaces(DocumentBuilderFactory.newInstance(className, loader));
    }

    private static DocumentBuilderFactory withNamespaces(DocumentBuilderFactory factory) {
        factory.setNamespaceAware(true);
        return factory;
    }
}

@Backports(SAXParserFactory.class)
final class SAXParserFactoryMethods {
    public static SAXParserFactory newDefaultInstance() {
        return XmlFactories.builtIn(SAXParserFactory.class, "newDefaultInstance", "com.sun.org.apache.xerces.internal.jaxp.SAXParserFactoryImpl");
    }

    public static SAXParserFactory newDefaultNSInstance() {
        return withNamespaces(newDefaultInstance());
    }

    public static SAXParserFactory newNSInstance() {
        return withNamespaces(SAXParserFactory.newInstance());
    }

    public static SAXParserFactory newNSInstance(String className, ClassLoader loader) {
        return withNamespaces(SAXParserFactory.newInstance(className, loader));
    }

    private static SAXParserFactory withNamespaces(SAXParserFactory factory) {
        factory.setNamespaceAware(true);
        return factory;
    }
}

@Backports(SchemaFactory.class)
final class SchemaFactoryMethods {
    public static SchemaFactory newDefaultInstance() {
        return XmlFactories.builtIn(SchemaFactory.class, "newDefaultInstance", "com.sun.org.apache.xerces.internal.jaxp.validation.XMLSchemaFactory");
    }
}

@Backports(DatatypeFactory.class)
final class DatatypeFactoryMethods {
    public static DatatypeFactory newDefaultInstance() {
        return XmlFactories.builtIn(DatatypeFactory.class, "newDefaultInstance", "com.sun.org.apache.xerces.internal.jaxp.datatype.DatatypeFactoryImpl");
    }
}

@Backports(TransformerFactory.class)
final class TransformerFactoryMethods {
    public static TransformerFactory newDefaultInstance() {
        return XmlFactories.builtIn(TransformerFactory.class, "newDefaultInstance", "com.sun.org.apache.xalan.internal.xsltc.trax.TransformerFactoryImpl");
    }
}

@Backports(XPathFactory.class)
final class XPathFactoryMethods {
    public static XPathFactory newDefaultInstance() {
        return XmlFactories.builtIn(XPathFactory.class, "newDefaultInstance", "com.sun.org.apache.xpath.internal.jaxp.XPathFactoryImpl");
    }
}

@Backports(XMLInputFactory.class)
final class XMLInputFactoryMethods {
    public static XMLInputFactory newDefaultFactory() {
        return XmlFactories.builtIn(XMLInputFactory.class, "newDefaultFactory", "com.sun.xml.internal.stream.XMLInputFactoryImpl");
    }
}

@Backports(XMLOutputFactory.class)
final class XMLOutputFactoryMethods {
    public static XMLOutputFactory newDefaultFactory() {
        return XmlFactories.builtIn(XMLOutputFactory.class, "newDefaultFactory", "com.sun.xml.internal.stream.XMLOutputFactoryImpl");
    }
}

@Backports(XMLEventFactory.class)
final class XMLEventFactoryMethods {
    public static XMLEventFactory newDefaultFactory() {
        return XmlFactories.builtIn(XMLEventFactory.class, "newDefaultFactory", "com.sun.xml.internal.stream.events.XMLEventFactoryImpl");
    }
}
