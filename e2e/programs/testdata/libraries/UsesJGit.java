import java.io.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.time.*;
import org.eclipse.jgit.api.Git;
import org.eclipse.jgit.lib.PersonIdent;
import org.eclipse.jgit.revwalk.RevCommit;

public class UsesJGit {
    static RevCommit commit(Git git, String file, String text) throws Exception {
        PersonIdent who = new PersonIdent("Test", "test@example.com", Instant.ofEpochSecond(1_000_000_000), ZoneOffset.UTC);
        Files.write(git.getRepository().getWorkTree().toPath().resolve(file), text.getBytes(StandardCharsets.UTF_8));
        git.add().addFilepattern(".").call();
        return git.commit().setAuthor(who).setCommitter(who).setSign(false).setMessage("Write " + file).call();
    }

    public static void main(String[] args) throws Exception {
        File dir = new File(System.getProperty("user.home"), "repository");
        try (Git git = Git.init().setDirectory(dir).setInitialBranch("main").call()) {
            commit(git, "a.txt", "one\n");
            git.checkout().setCreateBranch(true).setName("side").call();
            RevCommit side = commit(git, "b.txt", "two\n");
            git.checkout().setName("main").call();
            System.out.println(git.merge().include(side).call().getMergeStatus());
            Files.write(dir.toPath().resolve("a.txt"), "changed\n".getBytes(StandardCharsets.UTF_8));
            System.out.println(git.status().call().getModified());
            git.diff().setOutputStream(System.out).call();
        }
        try (Git git = Git.open(dir)) {
            for (RevCommit commit : git.log().call()) {
                System.out.println(commit.name() + " " + commit.getShortMessage());
            }
        }
    }
}
