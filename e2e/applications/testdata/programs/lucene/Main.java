package app;

import java.nio.file.Files;
import org.apache.lucene.document.*;
import org.apache.lucene.index.*;
import org.apache.lucene.search.*;
import org.apache.lucene.store.*;

public class Main {
    public static void main(String[] args) throws Exception {
        try (Directory directory = FSDirectory.open(Files.createTempDirectory("index"))) {
            try (IndexWriter writer = new IndexWriter(directory, new IndexWriterConfig())) {
                for (String text : new String[] {"green tea", "black tea", "coffee"}) {
                    Document document = new Document();
                    document.add(new TextField("text", text, Field.Store.YES));
                    writer.addDocument(document);
                }
            }
            try (DirectoryReader reader = DirectoryReader.open(directory)) {
                System.out.println(new IndexSearcher(reader).count(new TermQuery(new Term("text", "tea"))));
            }
        }
    }
}
