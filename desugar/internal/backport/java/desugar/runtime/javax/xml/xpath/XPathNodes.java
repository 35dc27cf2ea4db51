package desugar.runtime.javax.xml.xpath;

import desugar.backport.Replaces;
import java.util.Iterator;
import javax.xml.xpath.XPathException;
import org.w3c.dom.Node;

@Replaces(javax.xml.xpath.XPathNodes.class)
public interface XPathNodes extends Iterable<Node> {
    @Override
    Iterator<Node> iterator();

    int size();

    Node get(int index) throws XPathException;
}
