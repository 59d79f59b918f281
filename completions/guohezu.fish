# Print an optspec for argparse to handle cmd's options that are independent of any subcommand.
function __fish_guohezu_global_optspecs
    string join \n json color= lang= h/help V/version
end

function __fish_guohezu_needs_command
    # Figure out if the current invocation already has a command.
    set -l cmd (commandline -opc)
    set -e cmd[1]
    argparse -s (__fish_guohezu_global_optspecs) -- $cmd 2>/dev/null
    or return
    if set -q argv[1]
        # Also print the command, so this can be used to figure out what it is.
        echo $argv[1]
        return 1
    end
    return 0
end

function __fish_guohezu_using_subcommand
    set -l cmd (__fish_guohezu_needs_command)
    test -z "$cmd"
    and return 1
    contains -- $cmd[1] $argv
end

complete -c guohezu -n "__fish_guohezu_needs_command" -l color -d 'Use colour: auto (the default), always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c guohezu -n "__fish_guohezu_needs_command" -l lang -d 'The language: en or zh (中文); else GUOHEZU_LANG, else the system\'s' -r -f -a "en\t''
zh\t''"
complete -c guohezu -n "__fish_guohezu_needs_command" -l json -d 'Print JSON, one object a line'
complete -c guohezu -n "__fish_guohezu_needs_command" -s h -l help -d 'Print help'
complete -c guohezu -n "__fish_guohezu_needs_command" -s V -l version -d 'Print version'
complete -c guohezu -n "__fish_guohezu_needs_command" -f -a "check" -d 'Test a solution, and point at the line that is wrong'
complete -c guohezu -n "__fish_guohezu_needs_command" -f -a "count" -d 'Print the number of paths, exactly or under a modulus'
complete -c guohezu -n "__fish_guohezu_needs_command" -f -a "show" -d 'Draw the board, in text or as SVG'
complete -c guohezu -n "__fish_guohezu_needs_command" -f -a "mark" -d 'Mark a whole class from a folder or zip of sources'
complete -c guohezu -n "__fish_guohezu_needs_command" -f -a "explain" -d 'Explain the count with this board\'s own numbers'
complete -c guohezu -n "__fish_guohezu_needs_command" -f -a "play" -d 'Move the horse and watch the table fill, full screen'
complete -c guohezu -n "__fish_guohezu_needs_command" -f -a "paths" -d 'List the paths, pick one by number, or draw at random'
complete -c guohezu -n "__fish_guohezu_needs_command" -f -a "mistakes" -d 'List the known mistakes, or explain one'
complete -c guohezu -n "__fish_guohezu_needs_command" -f -a "diagnose" -d 'Name the mistake behind one wrong answer or table'
complete -c guohezu -n "__fish_guohezu_needs_command" -f -a "gen" -d 'Write test data that exposes every known mistake'
complete -c guohezu -n "__fish_guohezu_needs_command" -f -a "audit" -d 'Verify test data and list the mistakes it lets through'
complete -c guohezu -n "__fish_guohezu_needs_command" -f -a "completions" -d 'Print a shell\'s completion script'
complete -c guohezu -n "__fish_guohezu_needs_command" -f -a "man" -d 'Print the manual page'
complete -c guohezu -n "__fish_guohezu_needs_command" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c guohezu -n "__fish_guohezu_using_subcommand check" -l color -d 'Use colour: auto (the default), always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c guohezu -n "__fish_guohezu_using_subcommand check" -l lang -d 'The language: en or zh (中文); else GUOHEZU_LANG, else the system\'s' -r -f -a "en\t''
zh\t''"
complete -c guohezu -n "__fish_guohezu_using_subcommand check" -l save-input -d 'Write the failing input, whole' -r -F
complete -c guohezu -n "__fish_guohezu_using_subcommand check" -l reveal -d 'How much to show: input (the failing one), line (also where and why) or fix (also the change); else GUOHEZU_REVEAL, else fix' -r -f -a "input\t''
line\t''
fix\t''"
complete -c guohezu -n "__fish_guohezu_using_subcommand check" -l data -d 'Score on these tests' -r -F
complete -c guohezu -n "__fish_guohezu_using_subcommand check" -l time-limit -d 'The time for each run; by default the problem\'s, 1 for p1002' -r -f
complete -c guohezu -n "__fish_guohezu_using_subcommand check" -l memory-limit -d 'The memory for each run; by default the problem\'s for a source, and none for a program' -r -f
complete -c guohezu -n "__fish_guohezu_using_subcommand check" -l repair-time -d 'The seconds of work to spend on a repair; 30 for check, 10 for mark, and 0 is none' -r -f
complete -c guohezu -n "__fish_guohezu_using_subcommand check" -l compiler -d 'The compiler or interpreter; else CXX or CC, else the PATH, else an IDE\'s' -r -F
complete -c guohezu -n "__fish_guohezu_using_subcommand check" -l std -d 'The language standard, such as c++14; by default, whichever builds it' -r -f
complete -c guohezu -n "__fish_guohezu_using_subcommand check" -l file-io -d 'Require it to read NAME.in and write NAME.out; in a source, these are found by themselves' -r -f
complete -c guohezu -n "__fish_guohezu_using_subcommand check" -l jobs -d 'How many runs at once; the default is one for each core' -r -f
complete -c guohezu -n "__fish_guohezu_using_subcommand check" -l seed -d 'Choose other cases; the default is 0' -r -f
complete -c guohezu -n "__fish_guohezu_using_subcommand check" -l problem -d 'The judge\'s problem: p1002 (the default), p1176, dp-h, cses-1638, dp-y, cf-559c' -r -f -a "p1002\t''
p1176\t''
dp-h\t''
cses-1638\t''
dp-y\t''
cf-559c\t''"
complete -c guohezu -n "__fish_guohezu_using_subcommand check" -l mod -d 'Count modulo P, from 1 to 1e18, such as 1e9+7' -r -f
complete -c guohezu -n "__fish_guohezu_using_subcommand check" -l max -d 'The longest side; for p1002 it is 20, or 15 on some judges, and may go up to 2000' -r -f
complete -c guohezu -n "__fish_guohezu_using_subcommand check" -l promise -d 'What the judge promises of the horse: on-board, not-target, or both with a comma' -r -f -a "on-board\t''
not-target\t''"
complete -c guohezu -n "__fish_guohezu_using_subcommand check" -l json -d 'Print JSON, one object a line'
complete -c guohezu -n "__fish_guohezu_using_subcommand check" -l watch -d 'Check again on every save, and give hints a step at a time'
complete -c guohezu -n "__fish_guohezu_using_subcommand check" -s v -l verbose -d 'The long report'
complete -c guohezu -n "__fish_guohezu_using_subcommand check" -l all -d 'Run every small input, not only the chosen ones'
complete -c guohezu -n "__fish_guohezu_using_subcommand check" -l strict -d 'Include inputs with a closed start, which Luogu promises not to use'
complete -c guohezu -n "__fish_guohezu_using_subcommand check" -s h -l help -d 'Print help'
complete -c guohezu -n "__fish_guohezu_using_subcommand count" -l color -d 'Use colour: auto (the default), always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c guohezu -n "__fish_guohezu_using_subcommand count" -l lang -d 'The language: en or zh (中文); else GUOHEZU_LANG, else the system\'s' -r -f -a "en\t''
zh\t''"
complete -c guohezu -n "__fish_guohezu_using_subcommand count" -s i -l input -d 'Read N M X Y, or an input of --problem, from a file; - is standard input' -r -F
complete -c guohezu -n "__fish_guohezu_using_subcommand count" -l map -d 'Read rows of . (free) and # or * (closed), or a JSON matrix of 0 and 1' -r -F
complete -c guohezu -n "__fish_guohezu_using_subcommand count" -l points -d 'Read H W K, then K closed cells, counted from 1' -r -F
complete -c guohezu -n "__fish_guohezu_using_subcommand count" -l horse -d 'Add a horse; may repeat' -r -f
complete -c guohezu -n "__fish_guohezu_using_subcommand count" -l block -d 'Close one point; may repeat' -r -f
complete -c guohezu -n "__fish_guohezu_using_subcommand count" -l problem -d 'The judge\'s problem: p1002 (the default), p1176, dp-h, cses-1638, dp-y, cf-559c' -r -f -a "p1002\t''
p1176\t''
dp-h\t''
cses-1638\t''
dp-y\t''
cf-559c\t''"
complete -c guohezu -n "__fish_guohezu_using_subcommand count" -l mod -d 'Count modulo P, from 1 to 1e18, such as 1e9+7' -r -f
complete -c guohezu -n "__fish_guohezu_using_subcommand count" -l json -d 'Print JSON, one object a line'
complete -c guohezu -n "__fish_guohezu_using_subcommand count" -s h -l help -d 'Print help'
complete -c guohezu -n "__fish_guohezu_using_subcommand show" -l color -d 'Use colour: auto (the default), always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c guohezu -n "__fish_guohezu_using_subcommand show" -l lang -d 'The language: en or zh (中文); else GUOHEZU_LANG, else the system\'s' -r -f -a "en\t''
zh\t''"
complete -c guohezu -n "__fish_guohezu_using_subcommand show" -s i -l input -d 'Read N M X Y, or an input of --problem, from a file; - is standard input' -r -F
complete -c guohezu -n "__fish_guohezu_using_subcommand show" -l map -d 'Read rows of . (free) and # or * (closed), or a JSON matrix of 0 and 1' -r -F
complete -c guohezu -n "__fish_guohezu_using_subcommand show" -l points -d 'Read H W K, then K closed cells, counted from 1' -r -F
complete -c guohezu -n "__fish_guohezu_using_subcommand show" -l horse -d 'Add a horse; may repeat' -r -f
complete -c guohezu -n "__fish_guohezu_using_subcommand show" -l block -d 'Close one point; may repeat' -r -f
complete -c guohezu -n "__fish_guohezu_using_subcommand show" -l problem -d 'The judge\'s problem: p1002 (the default), p1176, dp-h, cses-1638, dp-y, cf-559c' -r -f -a "p1002\t''
p1176\t''
dp-h\t''
cses-1638\t''
dp-y\t''
cf-559c\t''"
complete -c guohezu -n "__fish_guohezu_using_subcommand show" -l upto -d 'Show the table when this point has just been filled, row by row' -r -f
complete -c guohezu -n "__fish_guohezu_using_subcommand show" -l blank -d 'Make a worksheet: leave K points to fill in, the target among them' -r -f
complete -c guohezu -n "__fish_guohezu_using_subcommand show" -l seed -d 'Choose other points for --blank' -r -f
complete -c guohezu -n "__fish_guohezu_using_subcommand show" -l mod -d 'Count modulo P, from 1 to 1e18, such as 1e9+7' -r -f
complete -c guohezu -n "__fish_guohezu_using_subcommand show" -l path -d 'Draw a path, given as D (down) and R (right)' -r -f
complete -c guohezu -n "__fish_guohezu_using_subcommand show" -l width -d 'Cut a wider board into panels; the default is the terminal\'s width' -r -f
complete -c guohezu -n "__fish_guohezu_using_subcommand show" -l window -d 'Show only this part, corners included, with the whole board\'s counts' -r -f
complete -c guohezu -n "__fish_guohezu_using_subcommand show" -l style -d 'lattice, with lines between the points, or compact. The default is lattice on a terminal where it fits' -r -f -a "lattice\t''
compact\t''"
complete -c guohezu -n "__fish_guohezu_using_subcommand show" -l json -d 'Print JSON, one object a line'
complete -c guohezu -n "__fish_guohezu_using_subcommand show" -l grid -d 'Show the number of paths from A to each point'
complete -c guohezu -n "__fish_guohezu_using_subcommand show" -l through -d 'Instead, show the number of whole A-to-B paths through each point, shaded by share'
complete -c guohezu -n "__fish_guohezu_using_subcommand show" -l question -d 'Draw the problem without its answer: no control points and no total'
complete -c guohezu -n "__fish_guohezu_using_subcommand show" -l svg -d 'Print the picture as SVG'
complete -c guohezu -n "__fish_guohezu_using_subcommand show" -s h -l help -d 'Print help'
complete -c guohezu -n "__fish_guohezu_using_subcommand mark" -l color -d 'Use colour: auto (the default), always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c guohezu -n "__fish_guohezu_using_subcommand mark" -l lang -d 'The language: en or zh (中文); else GUOHEZU_LANG, else the system\'s' -r -f -a "en\t''
zh\t''"
complete -c guohezu -n "__fish_guohezu_using_subcommand mark" -l task -d 'Of a pupil\'s several sources, take NAME.*; from Hydro, a problem such as P7' -r -f
complete -c guohezu -n "__fish_guohezu_using_subcommand mark" -l csv -d 'Write the marks for a spreadsheet' -r -F
complete -c guohezu -n "__fish_guohezu_using_subcommand mark" -l html -d 'Write one page with the marks and every pupil\'s report' -r -F
complete -c guohezu -n "__fish_guohezu_using_subcommand mark" -l feedback -d 'Write DIR/PUPIL.html for each pupil, with nothing of anyone else in it' -r -f -a "(__fish_complete_directories)"
complete -c guohezu -n "__fish_guohezu_using_subcommand mark" -l reveal -d 'How much to show: input (the failing one), line (also where and why) or fix (also the change); else GUOHEZU_REVEAL, else fix' -r -f -a "input\t''
line\t''
fix\t''"
complete -c guohezu -n "__fish_guohezu_using_subcommand mark" -l data -d 'Score on these tests' -r -F
complete -c guohezu -n "__fish_guohezu_using_subcommand mark" -l time-limit -d 'The time for each run; by default the problem\'s, 1 for p1002' -r -f
complete -c guohezu -n "__fish_guohezu_using_subcommand mark" -l memory-limit -d 'The memory for each run; by default the problem\'s for a source, and none for a program' -r -f
complete -c guohezu -n "__fish_guohezu_using_subcommand mark" -l repair-time -d 'The seconds of work to spend on a repair; 30 for check, 10 for mark, and 0 is none' -r -f
complete -c guohezu -n "__fish_guohezu_using_subcommand mark" -l compiler -d 'The compiler or interpreter; else CXX or CC, else the PATH, else an IDE\'s' -r -F
complete -c guohezu -n "__fish_guohezu_using_subcommand mark" -l std -d 'The language standard, such as c++14; by default, whichever builds it' -r -f
complete -c guohezu -n "__fish_guohezu_using_subcommand mark" -l file-io -d 'Require it to read NAME.in and write NAME.out; in a source, these are found by themselves' -r -f
complete -c guohezu -n "__fish_guohezu_using_subcommand mark" -l jobs -d 'How many runs at once; the default is one for each core' -r -f
complete -c guohezu -n "__fish_guohezu_using_subcommand mark" -l seed -d 'Choose other cases; the default is 0' -r -f
complete -c guohezu -n "__fish_guohezu_using_subcommand mark" -l problem -d 'The judge\'s problem: p1002 (the default), p1176, dp-h, cses-1638, dp-y, cf-559c' -r -f -a "p1002\t''
p1176\t''
dp-h\t''
cses-1638\t''
dp-y\t''
cf-559c\t''"
complete -c guohezu -n "__fish_guohezu_using_subcommand mark" -l mod -d 'Count modulo P, from 1 to 1e18, such as 1e9+7' -r -f
complete -c guohezu -n "__fish_guohezu_using_subcommand mark" -l max -d 'The longest side; for p1002 it is 20, or 15 on some judges, and may go up to 2000' -r -f
complete -c guohezu -n "__fish_guohezu_using_subcommand mark" -l promise -d 'What the judge promises of the horse: on-board, not-target, or both with a comma' -r -f -a "on-board\t''
not-target\t''"
complete -c guohezu -n "__fish_guohezu_using_subcommand mark" -l json -d 'Print JSON, one object a line'
complete -c guohezu -n "__fish_guohezu_using_subcommand mark" -l anonymous -d 'For a projector: numbers for names, and no comments, in the terminal and in --html'
complete -c guohezu -n "__fish_guohezu_using_subcommand mark" -s v -l verbose -d 'The long report'
complete -c guohezu -n "__fish_guohezu_using_subcommand mark" -l all -d 'Run every small input, not only the chosen ones'
complete -c guohezu -n "__fish_guohezu_using_subcommand mark" -l strict -d 'Include inputs with a closed start, which Luogu promises not to use'
complete -c guohezu -n "__fish_guohezu_using_subcommand mark" -s h -l help -d 'Print help'
complete -c guohezu -n "__fish_guohezu_using_subcommand explain" -l color -d 'Use colour: auto (the default), always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c guohezu -n "__fish_guohezu_using_subcommand explain" -l lang -d 'The language: en or zh (中文); else GUOHEZU_LANG, else the system\'s' -r -f -a "en\t''
zh\t''"
complete -c guohezu -n "__fish_guohezu_using_subcommand explain" -s i -l input -d 'Read N M X Y, or an input of --problem, from a file; - is standard input' -r -F
complete -c guohezu -n "__fish_guohezu_using_subcommand explain" -l map -d 'Read rows of . (free) and # or * (closed), or a JSON matrix of 0 and 1' -r -F
complete -c guohezu -n "__fish_guohezu_using_subcommand explain" -l points -d 'Read H W K, then K closed cells, counted from 1' -r -F
complete -c guohezu -n "__fish_guohezu_using_subcommand explain" -l horse -d 'Add a horse; may repeat' -r -f
complete -c guohezu -n "__fish_guohezu_using_subcommand explain" -l block -d 'Close one point; may repeat' -r -f
complete -c guohezu -n "__fish_guohezu_using_subcommand explain" -l problem -d 'The judge\'s problem: p1002 (the default), p1176, dp-h, cses-1638, dp-y, cf-559c' -r -f -a "p1002\t''
p1176\t''
dp-h\t''
cses-1638\t''
dp-y\t''
cf-559c\t''"
complete -c guohezu -n "__fish_guohezu_using_subcommand explain" -l at -d 'Explain this point instead of the target' -r -f
complete -c guohezu -n "__fish_guohezu_using_subcommand explain" -l mod -d 'Count modulo P, from 1 to 1e18, such as 1e9+7' -r -f
complete -c guohezu -n "__fish_guohezu_using_subcommand explain" -l json -d 'Print JSON, one object a line'
complete -c guohezu -n "__fish_guohezu_using_subcommand explain" -s h -l help -d 'Print help'
complete -c guohezu -n "__fish_guohezu_using_subcommand play" -l color -d 'Use colour: auto (the default), always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c guohezu -n "__fish_guohezu_using_subcommand play" -l lang -d 'The language: en or zh (中文); else GUOHEZU_LANG, else the system\'s' -r -f -a "en\t''
zh\t''"
complete -c guohezu -n "__fish_guohezu_using_subcommand play" -s i -l input -d 'Read N M X Y, or an input of --problem, from a file; - is standard input' -r -F
complete -c guohezu -n "__fish_guohezu_using_subcommand play" -l map -d 'Read rows of . (free) and # or * (closed), or a JSON matrix of 0 and 1' -r -F
complete -c guohezu -n "__fish_guohezu_using_subcommand play" -l points -d 'Read H W K, then K closed cells, counted from 1' -r -F
complete -c guohezu -n "__fish_guohezu_using_subcommand play" -l horse -d 'Add a horse; may repeat' -r -f
complete -c guohezu -n "__fish_guohezu_using_subcommand play" -l block -d 'Close one point; may repeat' -r -f
complete -c guohezu -n "__fish_guohezu_using_subcommand play" -l problem -d 'The judge\'s problem: p1002 (the default), p1176, dp-h, cses-1638, dp-y, cf-559c' -r -f -a "p1002\t''
p1176\t''
dp-h\t''
cses-1638\t''
dp-y\t''
cf-559c\t''"
complete -c guohezu -n "__fish_guohezu_using_subcommand play" -l json -d 'Print JSON, one object a line'
complete -c guohezu -n "__fish_guohezu_using_subcommand play" -s h -l help -d 'Print help'
complete -c guohezu -n "__fish_guohezu_using_subcommand paths" -l color -d 'Use colour: auto (the default), always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c guohezu -n "__fish_guohezu_using_subcommand paths" -l lang -d 'The language: en or zh (中文); else GUOHEZU_LANG, else the system\'s' -r -f -a "en\t''
zh\t''"
complete -c guohezu -n "__fish_guohezu_using_subcommand paths" -s i -l input -d 'Read N M X Y, or an input of --problem, from a file; - is standard input' -r -F
complete -c guohezu -n "__fish_guohezu_using_subcommand paths" -l map -d 'Read rows of . (free) and # or * (closed), or a JSON matrix of 0 and 1' -r -F
complete -c guohezu -n "__fish_guohezu_using_subcommand paths" -l points -d 'Read H W K, then K closed cells, counted from 1' -r -F
complete -c guohezu -n "__fish_guohezu_using_subcommand paths" -l horse -d 'Add a horse; may repeat' -r -f
complete -c guohezu -n "__fish_guohezu_using_subcommand paths" -l block -d 'Close one point; may repeat' -r -f
complete -c guohezu -n "__fish_guohezu_using_subcommand paths" -l problem -d 'The judge\'s problem: p1002 (the default), p1176, dp-h, cses-1638, dp-y, cf-559c' -r -f -a "p1002\t''
p1176\t''
dp-h\t''
cses-1638\t''
dp-y\t''
cf-559c\t''"
complete -c guohezu -n "__fish_guohezu_using_subcommand paths" -l limit -d 'List the first K paths; the default is 20' -r -f
complete -c guohezu -n "__fish_guohezu_using_subcommand paths" -l nth -d 'Print path number K, from 1 and of any size' -r -f
complete -c guohezu -n "__fish_guohezu_using_subcommand paths" -l random -d 'Draw K paths, uniformly and with replacement' -r -f
complete -c guohezu -n "__fish_guohezu_using_subcommand paths" -l seed -d 'Make --random repeatable' -r -f
complete -c guohezu -n "__fish_guohezu_using_subcommand paths" -l json -d 'Print JSON, one object a line'
complete -c guohezu -n "__fish_guohezu_using_subcommand paths" -l all -d 'List every path'
complete -c guohezu -n "__fish_guohezu_using_subcommand paths" -s h -l help -d 'Print help'
complete -c guohezu -n "__fish_guohezu_using_subcommand mistakes" -l color -d 'Use colour: auto (the default), always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c guohezu -n "__fish_guohezu_using_subcommand mistakes" -l lang -d 'The language: en or zh (中文); else GUOHEZU_LANG, else the system\'s' -r -f -a "en\t''
zh\t''"
complete -c guohezu -n "__fish_guohezu_using_subcommand mistakes" -l json -d 'Print JSON, one object a line'
complete -c guohezu -n "__fish_guohezu_using_subcommand mistakes" -s h -l help -d 'Print help'
complete -c guohezu -n "__fish_guohezu_using_subcommand diagnose" -l color -d 'Use colour: auto (the default), always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c guohezu -n "__fish_guohezu_using_subcommand diagnose" -l lang -d 'The language: en or zh (中文); else GUOHEZU_LANG, else the system\'s' -r -f -a "en\t''
zh\t''"
complete -c guohezu -n "__fish_guohezu_using_subcommand diagnose" -l got -d 'The answer that a solution gave; it may be negative' -r -f
complete -c guohezu -n "__fish_guohezu_using_subcommand diagnose" -l table -d 'The table that it printed, N+1 rows of M+1 numbers; - is standard input' -r -F
complete -c guohezu -n "__fish_guohezu_using_subcommand diagnose" -l json -d 'Print JSON, one object a line'
complete -c guohezu -n "__fish_guohezu_using_subcommand diagnose" -s h -l help -d 'Print help'
complete -c guohezu -n "__fish_guohezu_using_subcommand gen" -l color -d 'Use colour: auto (the default), always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c guohezu -n "__fish_guohezu_using_subcommand gen" -l lang -d 'The language: en or zh (中文); else GUOHEZU_LANG, else the system\'s' -r -f -a "en\t''
zh\t''"
complete -c guohezu -n "__fish_guohezu_using_subcommand gen" -l cases -d 'How many cases; the default is 10' -r -f
complete -c guohezu -n "__fish_guohezu_using_subcommand gen" -l name -d 'Write NAME1.in, NAME1.out and so on; also the name of the task' -r -f
complete -c guohezu -n "__fish_guohezu_using_subcommand gen" -l judge -d 'Lay the files out for luogu, hydro (also for HUSTOJ) or lemon (LemonLime)' -r -f -a "luogu\t''
hydro\t''
lemon\t''"
complete -c guohezu -n "__fish_guohezu_using_subcommand gen" -l time-limit -d 'The judge\'s time limit; by default the problem\'s' -r -f
complete -c guohezu -n "__fish_guohezu_using_subcommand gen" -l memory-limit -d 'The judge\'s memory limit; by default the problem\'s' -r -f
complete -c guohezu -n "__fish_guohezu_using_subcommand gen" -l file-io -d 'Have the judge give solutions NAME.in, and read NAME.out' -r -f
complete -c guohezu -n "__fish_guohezu_using_subcommand gen" -l seed -d 'Choose other cases; the default is 0' -r -f
complete -c guohezu -n "__fish_guohezu_using_subcommand gen" -l problem -d 'The judge\'s problem: p1002 (the default), p1176, dp-h, cses-1638, dp-y, cf-559c' -r -f -a "p1002\t''
p1176\t''
dp-h\t''
cses-1638\t''
dp-y\t''
cf-559c\t''"
complete -c guohezu -n "__fish_guohezu_using_subcommand gen" -l mod -d 'Count modulo P, from 1 to 1e18, such as 1e9+7' -r -f
complete -c guohezu -n "__fish_guohezu_using_subcommand gen" -l max -d 'The longest side; for p1002 it is 20, or 15 on some judges, and may go up to 2000' -r -f
complete -c guohezu -n "__fish_guohezu_using_subcommand gen" -l promise -d 'What the judge promises of the horse: on-board, not-target, or both with a comma' -r -f -a "on-board\t''
not-target\t''"
complete -c guohezu -n "__fish_guohezu_using_subcommand gen" -l json -d 'Print JSON, one object a line'
complete -c guohezu -n "__fish_guohezu_using_subcommand gen" -l strict -d 'Include inputs with a closed start, which Luogu promises not to use'
complete -c guohezu -n "__fish_guohezu_using_subcommand gen" -s h -l help -d 'Print help'
complete -c guohezu -n "__fish_guohezu_using_subcommand audit" -l color -d 'Use colour: auto (the default), always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c guohezu -n "__fish_guohezu_using_subcommand audit" -l lang -d 'The language: en or zh (中文); else GUOHEZU_LANG, else the system\'s' -r -f -a "en\t''
zh\t''"
complete -c guohezu -n "__fish_guohezu_using_subcommand audit" -l task -d 'Of several tasks, the one in the folder of this name' -r -f
complete -c guohezu -n "__fish_guohezu_using_subcommand audit" -l problem -d 'The judge\'s problem: p1002 (the default), p1176, dp-h, cses-1638, dp-y, cf-559c' -r -f -a "p1002\t''
p1176\t''
dp-h\t''
cses-1638\t''
dp-y\t''
cf-559c\t''"
complete -c guohezu -n "__fish_guohezu_using_subcommand audit" -l mod -d 'Count modulo P, from 1 to 1e18, such as 1e9+7' -r -f
complete -c guohezu -n "__fish_guohezu_using_subcommand audit" -l max -d 'The longest side; for p1002 it is 20, or 15 on some judges, and may go up to 2000' -r -f
complete -c guohezu -n "__fish_guohezu_using_subcommand audit" -l promise -d 'What the judge promises of the horse: on-board, not-target, or both with a comma' -r -f -a "on-board\t''
not-target\t''"
complete -c guohezu -n "__fish_guohezu_using_subcommand audit" -l json -d 'Print JSON, one object a line'
complete -c guohezu -n "__fish_guohezu_using_subcommand audit" -l strict -d 'Include inputs with a closed start, which Luogu promises not to use'
complete -c guohezu -n "__fish_guohezu_using_subcommand audit" -s h -l help -d 'Print help'
complete -c guohezu -n "__fish_guohezu_using_subcommand completions" -l color -d 'Use colour: auto (the default), always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c guohezu -n "__fish_guohezu_using_subcommand completions" -l lang -d 'The language: en or zh (中文); else GUOHEZU_LANG, else the system\'s' -r -f -a "en\t''
zh\t''"
complete -c guohezu -n "__fish_guohezu_using_subcommand completions" -l json -d 'Print JSON, one object a line'
complete -c guohezu -n "__fish_guohezu_using_subcommand completions" -s h -l help -d 'Print help'
complete -c guohezu -n "__fish_guohezu_using_subcommand man" -l color -d 'Use colour: auto (the default), always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c guohezu -n "__fish_guohezu_using_subcommand man" -l lang -d 'The language: en or zh (中文); else GUOHEZU_LANG, else the system\'s' -r -f -a "en\t''
zh\t''"
complete -c guohezu -n "__fish_guohezu_using_subcommand man" -l json -d 'Print JSON, one object a line'
complete -c guohezu -n "__fish_guohezu_using_subcommand man" -s h -l help -d 'Print help'
complete -c guohezu -n "__fish_guohezu_using_subcommand help; and not __fish_seen_subcommand_from check count show mark explain play paths mistakes diagnose gen audit completions man help" -f -a "check" -d 'Test a solution, and point at the line that is wrong'
complete -c guohezu -n "__fish_guohezu_using_subcommand help; and not __fish_seen_subcommand_from check count show mark explain play paths mistakes diagnose gen audit completions man help" -f -a "count" -d 'Print the number of paths, exactly or under a modulus'
complete -c guohezu -n "__fish_guohezu_using_subcommand help; and not __fish_seen_subcommand_from check count show mark explain play paths mistakes diagnose gen audit completions man help" -f -a "show" -d 'Draw the board, in text or as SVG'
complete -c guohezu -n "__fish_guohezu_using_subcommand help; and not __fish_seen_subcommand_from check count show mark explain play paths mistakes diagnose gen audit completions man help" -f -a "mark" -d 'Mark a whole class from a folder or zip of sources'
complete -c guohezu -n "__fish_guohezu_using_subcommand help; and not __fish_seen_subcommand_from check count show mark explain play paths mistakes diagnose gen audit completions man help" -f -a "explain" -d 'Explain the count with this board\'s own numbers'
complete -c guohezu -n "__fish_guohezu_using_subcommand help; and not __fish_seen_subcommand_from check count show mark explain play paths mistakes diagnose gen audit completions man help" -f -a "play" -d 'Move the horse and watch the table fill, full screen'
complete -c guohezu -n "__fish_guohezu_using_subcommand help; and not __fish_seen_subcommand_from check count show mark explain play paths mistakes diagnose gen audit completions man help" -f -a "paths" -d 'List the paths, pick one by number, or draw at random'
complete -c guohezu -n "__fish_guohezu_using_subcommand help; and not __fish_seen_subcommand_from check count show mark explain play paths mistakes diagnose gen audit completions man help" -f -a "mistakes" -d 'List the known mistakes, or explain one'
complete -c guohezu -n "__fish_guohezu_using_subcommand help; and not __fish_seen_subcommand_from check count show mark explain play paths mistakes diagnose gen audit completions man help" -f -a "diagnose" -d 'Name the mistake behind one wrong answer or table'
complete -c guohezu -n "__fish_guohezu_using_subcommand help; and not __fish_seen_subcommand_from check count show mark explain play paths mistakes diagnose gen audit completions man help" -f -a "gen" -d 'Write test data that exposes every known mistake'
complete -c guohezu -n "__fish_guohezu_using_subcommand help; and not __fish_seen_subcommand_from check count show mark explain play paths mistakes diagnose gen audit completions man help" -f -a "audit" -d 'Verify test data and list the mistakes it lets through'
complete -c guohezu -n "__fish_guohezu_using_subcommand help; and not __fish_seen_subcommand_from check count show mark explain play paths mistakes diagnose gen audit completions man help" -f -a "completions" -d 'Print a shell\'s completion script'
complete -c guohezu -n "__fish_guohezu_using_subcommand help; and not __fish_seen_subcommand_from check count show mark explain play paths mistakes diagnose gen audit completions man help" -f -a "man" -d 'Print the manual page'
complete -c guohezu -n "__fish_guohezu_using_subcommand help; and not __fish_seen_subcommand_from check count show mark explain play paths mistakes diagnose gen audit completions man help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
