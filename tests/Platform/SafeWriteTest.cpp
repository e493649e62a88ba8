// Safe writing: which outputs are refused, and what a replaced file keeps.
#include "Platform/SafeWrite.h"

#include <gmock/gmock.h>
#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>

#include "Platform/Disk.h"
#include "Platform/TempFile.h"
#include "Support/ErrorChecks.h"
#include "Support/Scratch.h"

namespace talus::test {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;

class Writing : public testing::Test {
protected:
    std::string at(const std::string& name) const { return scratch.path(name); }
    void set_mode(const std::string& name, int mode) const { fs::permissions(at(name), fs::perms(mode)); }
    int mode_of(const std::string& name) const { return static_cast<int>(fs::status(at(name)).permissions()); }

    static std::string refusal(const std::vector<std::string>& outputs, const std::vector<std::string>& inputs) {
        return error_of([&] { check_output_paths(outputs, inputs); });
    }

    Scratch scratch;
    ByteView fresh{"new"};
};

TEST_F(Writing, AnInputIsKnownByEveryName) {
    const std::string input = scratch.write("folder/in", "old");
    fs::create_symlink("folder/in", at("soft"));
    fs::create_hard_link(input, at("hard"));
    fs::create_directory_symlink("folder", at("way"));
    for (const char* name : {"folder/in", "folder/../folder/./in", "soft", "hard", "way/in"}) {
        EXPECT_TRUE(message_matches(refusal({at(name)}, {at("missing"), input}), input, "would overwrite")) << name;
        EXPECT_THAT(refusal({input}, {at(name)}), HasSubstr("would overwrite")) << name;
    }
    const std::string archive = scratch.write("a.zip", "PK");
    EXPECT_THAT(refusal({archive}, {archive + "/Plugin/a.mml"}), HasSubstr("would overwrite"));
    EXPECT_EQ(refusal({archive, at("missing")}, {input, at("missing"), ""}), "accepted");
    EXPECT_EQ(refusal({"", "", "-", "-", "/dev/null", "/dev/null"}, {"", "-", "/dev/null"}), "accepted");
}

TEST_F(Writing, TwoOutputsAreNotOneFileEvenBeforeItExists) {
    fs::create_symlink("out", at("soft"));
    fs::create_directory_symlink(".", at("way"));
    for (const char* name : {"out", "./out", "soft", "way/out"})
        EXPECT_THAT(refusal({at("out"), at(name)}, {}), HasSubstr("both")) << name;
    fs::create_hard_link(scratch.write("out", "old"), at("hard"));
    EXPECT_THAT(error_of([&] { write_files({{at("out"), fresh}, {at("hard"), fresh}}); }), HasSubstr("both"));
    EXPECT_EQ(scratch.read("out"), "old");
}

TEST_F(Writing, AnOutputThatCannotBeWrittenIsRefusedAndNothingChanges) {
    scratch.write("open", "old");
    scratch.write("protected", "old");
    set_mode("protected", 0444);
    fs::create_symlink("protected", at("soft"));
    fs::create_symlink("loop", at("loop"));
    for (const auto& one : {std::pair("protected", "write-protected"), std::pair("soft", "write-protected"),
                            std::pair(".", "is a folder"), std::pair("nowhere/out", "does not exist"),
                            std::pair("loop", "cannot write")}) {
        const std::string path = at(one.first);
        EXPECT_TRUE(message_matches(refusal({path}, {}), path, one.second));
        EXPECT_TRUE(message_matches(error_of([&] {
                                        write_files({{at("open"), fresh}, {path, fresh}});
                                    }),
                                    path, one.second));
    }
    EXPECT_EQ(scratch.read("open") + scratch.read("protected"), "oldold");
}

TEST_F(Writing, AFileAndItsBackupKeepTheirPermissionsAndOwner) {
    for (const int mode : {0600, 0664, 0755}) {
        const std::string name = std::to_string(mode);
        const std::string path = scratch.write(name, "old");
        set_mode(name, mode);
        const uid_t owner = geteuid() == 0 && chown(path.c_str(), 1234, 1234) == 0 ? 1234 : geteuid();
        write_files({{path, fresh, unused_backup_path(path)}});
        EXPECT_EQ(scratch.read(name) + scratch.read(name + ".bak"), "newold");
        for (const std::string& written : {name, name + ".bak"}) {
            struct stat status {};
            ASSERT_EQ(stat(at(written).c_str(), &status), 0);
            EXPECT_EQ(status.st_uid, owner);
            EXPECT_EQ(mode_of(written), mode);
        }
    }
    const mode_t mask = umask(027);
    scratch.write("first", "");
    umask(mask);
    EXPECT_EQ(mode_of("first"), 0640);
}

TEST_F(Writing, ABackupReplacesNothing) {
    const std::string path = scratch.write("a", "old");
    scratch.write("a.bak", "older");
    fs::create_symlink("gone", at("a.bak2"));
    fs::create_directory(at("a.bak3"));
    EXPECT_EQ(unused_backup_path(path), at("a.bak4"));
    EXPECT_THROW(write_files({{path, fresh, at("a.bak")}}), InputError);
    EXPECT_EQ(scratch.read("a") + scratch.read("a.bak"), "oldolder");
}

TEST_F(Writing, LinksAreWrittenThroughButDeletedThemselves) {
    scratch.write("there/old", "old");
    scratch.write("there/kept", "kept");
    for (const std::string name : {"old", "kept", "future"}) fs::create_symlink("there/" + name, at(name));
    write_files({{.path = at("kept"), .is_deleted = true}, {at("old"), fresh}, {at("future"), fresh}});
    EXPECT_TRUE(fs::is_symlink(at("old")) && fs::is_symlink(at("future")) && !fs::is_symlink(at("kept")));
    EXPECT_EQ(scratch.read("there/old") + scratch.read("there/future") + scratch.read("there/kept"), "newnewkept");
}

TEST_F(Writing, StrayPartFilesAreClearedAndThoseInUseAreNot) {
    scratch.write("mine.part", "");
    TempFile running(at("other"), fresh, "");
    TempFile(at("killed"), fresh, "").abandon();
    ASSERT_EQ(files_in(at("")).size(), 3);
    write_files({{at("out"), fresh}});
    running.move_into_place();
    EXPECT_THAT(files_in(at("")), ElementsAre(at("mine.part"), at("other"), at("out")));
}

}  // namespace
}  // namespace talus::test
