// Does to earshot.exe what Windows does when its window is closed: runs its console handlers on a
// new thread, and ends it as soon as they return.

#include <windows.h>
// This needs windows.h first.
#include <tlhelp32.h>

#include <bit>
#include <string_view>

int main() {
  HANDLE processes = CreateToolhelp32Snapshot(TH32CS_SNAPPROCESS, 0);
  PROCESSENTRY32 entry{.dwSize = sizeof entry};
  BOOL found = Process32First(processes, &entry);
  while (found != 0 && std::string_view(entry.szExeFile) != "earshot.exe")
    found = Process32Next(processes, &entry);
  if (found == 0) return 1;
  HANDLE game = OpenProcess(PROCESS_ALL_ACCESS, FALSE, entry.th32ProcessID);
  const auto handlers = std::bit_cast<LPTHREAD_START_ROUTINE>(
      GetProcAddress(GetModuleHandleA("kernelbase.dll"), "CtrlRoutine"));
  HANDLE thread = CreateRemoteThread(game, nullptr, 0, handlers,
                                     std::bit_cast<void*>(ULONG_PTR{CTRL_CLOSE_EVENT}), 0, nullptr);
  if (thread == nullptr) return 1;
  WaitForSingleObject(thread, 5000);
  TerminateProcess(game, 1);
}
