// What becomes of a file that --trace names.
#include <gmock/gmock.h>

#include <algorithm>
#include <filesystem>

#include "Game/Trace.h"
#include "Support/ErrorChecks.h"
#include "Support/Scratch.h"

namespace talus::test {
namespace {

TEST(TraceFile, AnOlderOneStaysUntilTheFirstTick) {
    const Scratch scratch;
    const std::string older(100'000, '\n');
    const std::string path = scratch.write("trace", older);
    { const TraceWriter of_a_refused_run(path); }
    EXPECT_EQ(scratch.read("trace"), older);

    scratch.write("a.plan", "plan 1\nlevel A\nroom a 0,0 4,0 4,2 0,2\nstart 1,1\n");
    scratch.write("script", "3 -\n");
    ASSERT_EQ(scratch.run("talus-map", {"build", "a.plan", "-o", "A.sceA"}).status, 0);
    ASSERT_EQ(scratch.run("talus", {"A.sceA", "--script", "script", "--trace", "trace"}).status, 0);
    EXPECT_EQ(std::ranges::count(scratch.read("trace"), '\n'), 3);

    TraceWriter(path).discard_older_trace();
    EXPECT_EQ(scratch.read("trace"), "");
}

TEST(TraceFile, AWriteProtectedOneIsRefused) {
    const Scratch scratch;
    const std::string path = scratch.write("trace", "older");
    std::filesystem::permissions(path, std::filesystem::perms::owner_read);
    EXPECT_TRUE(message_matches(error_of([&] { const TraceWriter trace(path); }), path, "write-protected"));
}

}  // namespace
}  // namespace talus::test
