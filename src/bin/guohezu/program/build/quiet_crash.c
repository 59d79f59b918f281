/* Windows holds a crashed program while it writes a report, which would look like a time-out. */
#ifdef __cplusplus
extern "C"
#endif
__declspec(dllimport) unsigned __stdcall SetErrorMode(unsigned);

__attribute__((constructor)) static void end_at_once_on_a_crash(void) {
    const unsigned no_critical_error_box = 1, no_fault_report = 2;
    SetErrorMode(no_critical_error_box | no_fault_report);
}
