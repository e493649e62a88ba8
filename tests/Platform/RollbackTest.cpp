// A child process writes a map with its side files, and is stopped at each of its system calls in turn.
#include "Platform/Rollback.h"

#ifdef __linux__

#include <gmock/gmock.h>
#include <sys/ptrace.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <fstream>
#include <functional>
#include <map>

#include "Platform/Disk.h"
#include "Platform/SafeWrite.h"
#include "Support/Scratch.h"

namespace talus::test {
namespace {

namespace fs = std::filesystem;

/// File contents by name.
using Folder = std::map<std::string, std::string>;

class Interrupted : public testing::Test {
protected:
    void SetUp() override {
        const pid_t child = fork();
        if (child == 0) _exit(ptrace(PTRACE_TRACEME, 0, nullptr, nullptr) == 0 ? 0 : 1);
        if (wait_for(child) != 0) GTEST_SKIP() << "This system does not let a process trace its own child.";
    }

    static int wait_for(pid_t child) {
        int status = 0;
        waitpid(child, &status, 0);
        return status;
    }

    Folder on_disk() const {
        Folder files;
        for (const std::string& path : files_in(folder))
            files[file_name_of(path)] = ByteView(read_file(path)).chars();
        return files;
    }

    /// The names, sizes and number of the files: enough to tell that the writer has done something more.
    std::string progress() const {
        std::string text;
        for (const auto& [name, contents] : on_disk())
            text += name.starts_with('.') ? "." + contents.substr(0, 3) : name + contents;
        std::sort(text.begin(), text.end());
        return text;
    }

    [[noreturn]] void write_as_child() const {
        ptrace(PTRACE_TRACEME, 0, nullptr, nullptr);
        raise(SIGSTOP);
        try {
            write_files({{folder + "slopes", ByteView("new slopes"), folder + "slopes.bak"},
                         {folder + "added", ByteView("new pictures")},
                         {.path = folder + "stale", .is_deleted = true},
                         {folder + "map", ByteView("new map")}});
        } catch (const InputError&) {
            _exit(1);
        }
        _exit(0);
    }

    /// For each intermediate state of the folder: restarts the writer, stops it there, calls `interrupt`, lets it
    /// finish, and calls `check` with its wait status.
    void at_every_step(const std::function<void(pid_t)>& interrupt, const std::function<void(int)>& check) const {
        for (int steps = 1;; ++steps) {
            fs::remove_all(folder);
            fs::create_directory(folder);
            for (const auto& [name, contents] : before) std::ofstream(folder + name) << contents;
            const pid_t child = fork();
            if (child == 0) write_as_child();
            int status = wait_for(child);
            std::string seen = progress();
            for (int step = 0; step < steps && WIFSTOPPED(status);) {
                ptrace(PTRACE_SYSCALL, child, nullptr, nullptr);
                status = wait_for(child);
                const std::string now = progress();
                if (std::exchange(seen, now) != now) ++step;
            }
            if (!WIFSTOPPED(status)) {
                EXPECT_GT(steps, 15);
                return;
            }
            SCOPED_TRACE(steps);
            interrupt(child);
            ptrace(PTRACE_DETACH, child, nullptr, nullptr);
            check(wait_for(child));
        }
    }

    Scratch scratch;
    std::string folder = scratch.path("work/");
    Folder before{{"map", "old map"}, {"slopes", "old slopes"}, {"stale", "old pictures"}};
    Folder after{
        {"map", "new map"}, {"slopes", "new slopes"}, {"slopes.bak", "old slopes"}, {"added", "new pictures"}};
};

TEST_F(Interrupted, AfterAKillAReaderFindsAllOldOrAllNew) {
    int rollbacks = 0;
    at_every_step([](pid_t child) { kill(child, SIGKILL); },
                  [&](int) {
                      const bool is_committed = on_disk().at("map") == "new map";
                      EXPECT_TRUE(!is_committed || on_disk().at("slopes") == "new slopes");
                      Warnings warnings;
                      roll_back_interrupted_write(folder + "slopes", warnings);
                      rollbacks += warnings.messages().empty() ? 0 : 1;
                      Folder found = on_disk();
                      std::erase_if(found, [](const auto& file) { return file.first.ends_with(".part"); });
                      if (!is_committed) found.erase("slopes.bak");
                      EXPECT_EQ(found, is_committed ? after : before);
                  });
    EXPECT_EQ(rollbacks, 3);  // One for each side file that can be the last to have changed.
}

TEST_F(Interrupted, AfterAKillAnyWriterClearsUpAndSparesLaterEdits) {
    at_every_step([](pid_t child) { kill(child, SIGKILL); },
                  [&](int) {
                      Folder expected = on_disk().at("map") == "new map" ? after : before;
                      std::ofstream(folder + "slopes") << (expected["slopes"] = "edited");
                      write_files({{folder + "slopes.bak", ByteView(expected["slopes.bak"] = "other")}});
                      EXPECT_EQ(on_disk(), expected);
                  });
}

TEST_F(Interrupted, AFailedRenameChangesNothing) {
    int failures = 0;
    const auto put_folder_in_the_way = [&](pid_t) {
        if (on_disk().at("map") == "new map") return;
        fs::rename(folder + "map", scratch.path("map"));
        fs::create_directory(folder + "map");
    };
    at_every_step(put_folder_in_the_way, [&](int status) {
        if (status != 0) {
            ++failures;
            fs::remove(folder + "map");
            fs::rename(scratch.path("map"), folder + "map");
        }
        EXPECT_EQ(on_disk(), status == 0 ? after : before);
    });
    EXPECT_GT(failures, 10);
}

TEST_F(Interrupted, ARequestToStopWaitsForTheEnd) {
    at_every_step([](pid_t child) { kill(child, SIGTERM); },
                  [&](int status) {
                      EXPECT_TRUE(WIFSIGNALED(status));
                      EXPECT_EQ(on_disk(), after);
                  });
}

}  // namespace
}  // namespace talus::test

#endif
