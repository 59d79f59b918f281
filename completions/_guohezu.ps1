
using namespace System.Management.Automation
using namespace System.Management.Automation.Language

Register-ArgumentCompleter -Native -CommandName 'guohezu' -ScriptBlock {
    param($wordToComplete, $commandAst, $cursorPosition)

    $commandElements = $commandAst.CommandElements
    $command = @(
        'guohezu'
        for ($i = 1; $i -lt $commandElements.Count; $i++) {
            $element = $commandElements[$i]
            if ($element -isnot [StringConstantExpressionAst] -or
                $element.StringConstantType -ne [StringConstantType]::BareWord -or
                $element.Value.StartsWith('-') -or
                $element.Value -eq $wordToComplete) {
                break
        }
        $element.Value
    }) -join ';'

    $completions = @(switch ($command) {
        'guohezu' {
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'Use colour: auto (the default), always or never')
            [CompletionResult]::new('--lang', '--lang', [CompletionResultType]::ParameterName, 'The language: en or zh (中文); else GUOHEZU_LANG, else the system''s')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, one object a line')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('-V', '-V ', [CompletionResultType]::ParameterName, 'Print version')
            [CompletionResult]::new('--version', '--version', [CompletionResultType]::ParameterName, 'Print version')
            [CompletionResult]::new('check', 'check', [CompletionResultType]::ParameterValue, 'Test a solution, and point at the line that is wrong')
            [CompletionResult]::new('count', 'count', [CompletionResultType]::ParameterValue, 'Print the number of paths, exactly or under a modulus')
            [CompletionResult]::new('show', 'show', [CompletionResultType]::ParameterValue, 'Draw the board, in text or as SVG')
            [CompletionResult]::new('mark', 'mark', [CompletionResultType]::ParameterValue, 'Mark a whole class from a folder or zip of sources')
            [CompletionResult]::new('explain', 'explain', [CompletionResultType]::ParameterValue, 'Explain the count with this board''s own numbers')
            [CompletionResult]::new('play', 'play', [CompletionResultType]::ParameterValue, 'Move the horse and watch the table fill, full screen')
            [CompletionResult]::new('paths', 'paths', [CompletionResultType]::ParameterValue, 'List the paths, pick one by number, or draw at random')
            [CompletionResult]::new('mistakes', 'mistakes', [CompletionResultType]::ParameterValue, 'List the known mistakes, or explain one')
            [CompletionResult]::new('diagnose', 'diagnose', [CompletionResultType]::ParameterValue, 'Name the mistake behind one wrong answer or table')
            [CompletionResult]::new('gen', 'gen', [CompletionResultType]::ParameterValue, 'Write test data that exposes every known mistake')
            [CompletionResult]::new('audit', 'audit', [CompletionResultType]::ParameterValue, 'Verify test data and list the mistakes it lets through')
            [CompletionResult]::new('completions', 'completions', [CompletionResultType]::ParameterValue, 'Print a shell''s completion script')
            [CompletionResult]::new('man', 'man', [CompletionResultType]::ParameterValue, 'Print the manual page')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'guohezu;check' {
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'Use colour: auto (the default), always or never')
            [CompletionResult]::new('--lang', '--lang', [CompletionResultType]::ParameterName, 'The language: en or zh (中文); else GUOHEZU_LANG, else the system''s')
            [CompletionResult]::new('--save-input', '--save-input', [CompletionResultType]::ParameterName, 'Write the failing input, whole')
            [CompletionResult]::new('--reveal', '--reveal', [CompletionResultType]::ParameterName, 'How much to show: input (the failing one), line (also where and why) or fix (also the change); else GUOHEZU_REVEAL, else fix')
            [CompletionResult]::new('--data', '--data', [CompletionResultType]::ParameterName, 'Score on these tests')
            [CompletionResult]::new('--time-limit', '--time-limit', [CompletionResultType]::ParameterName, 'The time for each run; by default the problem''s, 1 for p1002')
            [CompletionResult]::new('--memory-limit', '--memory-limit', [CompletionResultType]::ParameterName, 'The memory for each run; by default the problem''s for a source, and none for a program')
            [CompletionResult]::new('--repair-time', '--repair-time', [CompletionResultType]::ParameterName, 'The seconds of work to spend on a repair; 30 for check, 10 for mark, and 0 is none')
            [CompletionResult]::new('--compiler', '--compiler', [CompletionResultType]::ParameterName, 'The compiler or interpreter; else CXX or CC, else the PATH, else an IDE''s')
            [CompletionResult]::new('--std', '--std', [CompletionResultType]::ParameterName, 'The language standard, such as c++14; by default, whichever builds it')
            [CompletionResult]::new('--file-io', '--file-io', [CompletionResultType]::ParameterName, 'Require it to read NAME.in and write NAME.out; in a source, these are found by themselves')
            [CompletionResult]::new('--jobs', '--jobs', [CompletionResultType]::ParameterName, 'How many runs at once; the default is one for each core')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'Choose other cases; the default is 0')
            [CompletionResult]::new('--problem', '--problem', [CompletionResultType]::ParameterName, 'The judge''s problem: p1002 (the default), p1176, dp-h, cses-1638, dp-y, cf-559c')
            [CompletionResult]::new('--mod', '--mod', [CompletionResultType]::ParameterName, 'Count modulo P, from 1 to 1e18, such as 1e9+7')
            [CompletionResult]::new('--max', '--max', [CompletionResultType]::ParameterName, 'The longest side; for p1002 it is 20, or 15 on some judges, and may go up to 2000')
            [CompletionResult]::new('--promise', '--promise', [CompletionResultType]::ParameterName, 'What the judge promises of the horse: on-board, not-target, or both with a comma')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, one object a line')
            [CompletionResult]::new('--watch', '--watch', [CompletionResultType]::ParameterName, 'Check again on every save, and give hints a step at a time')
            [CompletionResult]::new('-v', '-v', [CompletionResultType]::ParameterName, 'The long report')
            [CompletionResult]::new('--verbose', '--verbose', [CompletionResultType]::ParameterName, 'The long report')
            [CompletionResult]::new('--all', '--all', [CompletionResultType]::ParameterName, 'Run every small input, not only the chosen ones')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Include inputs with a closed start, which Luogu promises not to use')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'guohezu;count' {
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'Use colour: auto (the default), always or never')
            [CompletionResult]::new('--lang', '--lang', [CompletionResultType]::ParameterName, 'The language: en or zh (中文); else GUOHEZU_LANG, else the system''s')
            [CompletionResult]::new('-i', '-i', [CompletionResultType]::ParameterName, 'Read N M X Y, or an input of --problem, from a file; - is standard input')
            [CompletionResult]::new('--input', '--input', [CompletionResultType]::ParameterName, 'Read N M X Y, or an input of --problem, from a file; - is standard input')
            [CompletionResult]::new('--map', '--map', [CompletionResultType]::ParameterName, 'Read rows of . (free) and # or * (closed), or a JSON matrix of 0 and 1')
            [CompletionResult]::new('--points', '--points', [CompletionResultType]::ParameterName, 'Read H W K, then K closed cells, counted from 1')
            [CompletionResult]::new('--horse', '--horse', [CompletionResultType]::ParameterName, 'Add a horse; may repeat')
            [CompletionResult]::new('--block', '--block', [CompletionResultType]::ParameterName, 'Close one point; may repeat')
            [CompletionResult]::new('--problem', '--problem', [CompletionResultType]::ParameterName, 'The judge''s problem: p1002 (the default), p1176, dp-h, cses-1638, dp-y, cf-559c')
            [CompletionResult]::new('--mod', '--mod', [CompletionResultType]::ParameterName, 'Count modulo P, from 1 to 1e18, such as 1e9+7')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, one object a line')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'guohezu;show' {
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'Use colour: auto (the default), always or never')
            [CompletionResult]::new('--lang', '--lang', [CompletionResultType]::ParameterName, 'The language: en or zh (中文); else GUOHEZU_LANG, else the system''s')
            [CompletionResult]::new('-i', '-i', [CompletionResultType]::ParameterName, 'Read N M X Y, or an input of --problem, from a file; - is standard input')
            [CompletionResult]::new('--input', '--input', [CompletionResultType]::ParameterName, 'Read N M X Y, or an input of --problem, from a file; - is standard input')
            [CompletionResult]::new('--map', '--map', [CompletionResultType]::ParameterName, 'Read rows of . (free) and # or * (closed), or a JSON matrix of 0 and 1')
            [CompletionResult]::new('--points', '--points', [CompletionResultType]::ParameterName, 'Read H W K, then K closed cells, counted from 1')
            [CompletionResult]::new('--horse', '--horse', [CompletionResultType]::ParameterName, 'Add a horse; may repeat')
            [CompletionResult]::new('--block', '--block', [CompletionResultType]::ParameterName, 'Close one point; may repeat')
            [CompletionResult]::new('--problem', '--problem', [CompletionResultType]::ParameterName, 'The judge''s problem: p1002 (the default), p1176, dp-h, cses-1638, dp-y, cf-559c')
            [CompletionResult]::new('--upto', '--upto', [CompletionResultType]::ParameterName, 'Show the table when this point has just been filled, row by row')
            [CompletionResult]::new('--blank', '--blank', [CompletionResultType]::ParameterName, 'Make a worksheet: leave K points to fill in, the target among them')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'Choose other points for --blank')
            [CompletionResult]::new('--mod', '--mod', [CompletionResultType]::ParameterName, 'Count modulo P, from 1 to 1e18, such as 1e9+7')
            [CompletionResult]::new('--path', '--path', [CompletionResultType]::ParameterName, 'Draw a path, given as D (down) and R (right)')
            [CompletionResult]::new('--width', '--width', [CompletionResultType]::ParameterName, 'Cut a wider board into panels; the default is the terminal''s width')
            [CompletionResult]::new('--window', '--window', [CompletionResultType]::ParameterName, 'Show only this part, corners included, with the whole board''s counts')
            [CompletionResult]::new('--style', '--style', [CompletionResultType]::ParameterName, 'lattice, with lines between the points, or compact. The default is lattice on a terminal where it fits')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, one object a line')
            [CompletionResult]::new('--grid', '--grid', [CompletionResultType]::ParameterName, 'Show the number of paths from A to each point')
            [CompletionResult]::new('--through', '--through', [CompletionResultType]::ParameterName, 'Instead, show the number of whole A-to-B paths through each point, shaded by share')
            [CompletionResult]::new('--question', '--question', [CompletionResultType]::ParameterName, 'Draw the problem without its answer: no control points and no total')
            [CompletionResult]::new('--svg', '--svg', [CompletionResultType]::ParameterName, 'Print the picture as SVG')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'guohezu;mark' {
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'Use colour: auto (the default), always or never')
            [CompletionResult]::new('--lang', '--lang', [CompletionResultType]::ParameterName, 'The language: en or zh (中文); else GUOHEZU_LANG, else the system''s')
            [CompletionResult]::new('--task', '--task', [CompletionResultType]::ParameterName, 'Of a pupil''s several sources, take NAME.*; from Hydro, a problem such as P7')
            [CompletionResult]::new('--csv', '--csv', [CompletionResultType]::ParameterName, 'Write the marks for a spreadsheet')
            [CompletionResult]::new('--html', '--html', [CompletionResultType]::ParameterName, 'Write one page with the marks and every pupil''s report')
            [CompletionResult]::new('--feedback', '--feedback', [CompletionResultType]::ParameterName, 'Write DIR/PUPIL.html for each pupil, with nothing of anyone else in it')
            [CompletionResult]::new('--reveal', '--reveal', [CompletionResultType]::ParameterName, 'How much to show: input (the failing one), line (also where and why) or fix (also the change); else GUOHEZU_REVEAL, else fix')
            [CompletionResult]::new('--data', '--data', [CompletionResultType]::ParameterName, 'Score on these tests')
            [CompletionResult]::new('--time-limit', '--time-limit', [CompletionResultType]::ParameterName, 'The time for each run; by default the problem''s, 1 for p1002')
            [CompletionResult]::new('--memory-limit', '--memory-limit', [CompletionResultType]::ParameterName, 'The memory for each run; by default the problem''s for a source, and none for a program')
            [CompletionResult]::new('--repair-time', '--repair-time', [CompletionResultType]::ParameterName, 'The seconds of work to spend on a repair; 30 for check, 10 for mark, and 0 is none')
            [CompletionResult]::new('--compiler', '--compiler', [CompletionResultType]::ParameterName, 'The compiler or interpreter; else CXX or CC, else the PATH, else an IDE''s')
            [CompletionResult]::new('--std', '--std', [CompletionResultType]::ParameterName, 'The language standard, such as c++14; by default, whichever builds it')
            [CompletionResult]::new('--file-io', '--file-io', [CompletionResultType]::ParameterName, 'Require it to read NAME.in and write NAME.out; in a source, these are found by themselves')
            [CompletionResult]::new('--jobs', '--jobs', [CompletionResultType]::ParameterName, 'How many runs at once; the default is one for each core')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'Choose other cases; the default is 0')
            [CompletionResult]::new('--problem', '--problem', [CompletionResultType]::ParameterName, 'The judge''s problem: p1002 (the default), p1176, dp-h, cses-1638, dp-y, cf-559c')
            [CompletionResult]::new('--mod', '--mod', [CompletionResultType]::ParameterName, 'Count modulo P, from 1 to 1e18, such as 1e9+7')
            [CompletionResult]::new('--max', '--max', [CompletionResultType]::ParameterName, 'The longest side; for p1002 it is 20, or 15 on some judges, and may go up to 2000')
            [CompletionResult]::new('--promise', '--promise', [CompletionResultType]::ParameterName, 'What the judge promises of the horse: on-board, not-target, or both with a comma')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, one object a line')
            [CompletionResult]::new('--anonymous', '--anonymous', [CompletionResultType]::ParameterName, 'For a projector: numbers for names, and no comments, in the terminal and in --html')
            [CompletionResult]::new('-v', '-v', [CompletionResultType]::ParameterName, 'The long report')
            [CompletionResult]::new('--verbose', '--verbose', [CompletionResultType]::ParameterName, 'The long report')
            [CompletionResult]::new('--all', '--all', [CompletionResultType]::ParameterName, 'Run every small input, not only the chosen ones')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Include inputs with a closed start, which Luogu promises not to use')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'guohezu;explain' {
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'Use colour: auto (the default), always or never')
            [CompletionResult]::new('--lang', '--lang', [CompletionResultType]::ParameterName, 'The language: en or zh (中文); else GUOHEZU_LANG, else the system''s')
            [CompletionResult]::new('-i', '-i', [CompletionResultType]::ParameterName, 'Read N M X Y, or an input of --problem, from a file; - is standard input')
            [CompletionResult]::new('--input', '--input', [CompletionResultType]::ParameterName, 'Read N M X Y, or an input of --problem, from a file; - is standard input')
            [CompletionResult]::new('--map', '--map', [CompletionResultType]::ParameterName, 'Read rows of . (free) and # or * (closed), or a JSON matrix of 0 and 1')
            [CompletionResult]::new('--points', '--points', [CompletionResultType]::ParameterName, 'Read H W K, then K closed cells, counted from 1')
            [CompletionResult]::new('--horse', '--horse', [CompletionResultType]::ParameterName, 'Add a horse; may repeat')
            [CompletionResult]::new('--block', '--block', [CompletionResultType]::ParameterName, 'Close one point; may repeat')
            [CompletionResult]::new('--problem', '--problem', [CompletionResultType]::ParameterName, 'The judge''s problem: p1002 (the default), p1176, dp-h, cses-1638, dp-y, cf-559c')
            [CompletionResult]::new('--at', '--at', [CompletionResultType]::ParameterName, 'Explain this point instead of the target')
            [CompletionResult]::new('--mod', '--mod', [CompletionResultType]::ParameterName, 'Count modulo P, from 1 to 1e18, such as 1e9+7')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, one object a line')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'guohezu;play' {
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'Use colour: auto (the default), always or never')
            [CompletionResult]::new('--lang', '--lang', [CompletionResultType]::ParameterName, 'The language: en or zh (中文); else GUOHEZU_LANG, else the system''s')
            [CompletionResult]::new('-i', '-i', [CompletionResultType]::ParameterName, 'Read N M X Y, or an input of --problem, from a file; - is standard input')
            [CompletionResult]::new('--input', '--input', [CompletionResultType]::ParameterName, 'Read N M X Y, or an input of --problem, from a file; - is standard input')
            [CompletionResult]::new('--map', '--map', [CompletionResultType]::ParameterName, 'Read rows of . (free) and # or * (closed), or a JSON matrix of 0 and 1')
            [CompletionResult]::new('--points', '--points', [CompletionResultType]::ParameterName, 'Read H W K, then K closed cells, counted from 1')
            [CompletionResult]::new('--horse', '--horse', [CompletionResultType]::ParameterName, 'Add a horse; may repeat')
            [CompletionResult]::new('--block', '--block', [CompletionResultType]::ParameterName, 'Close one point; may repeat')
            [CompletionResult]::new('--problem', '--problem', [CompletionResultType]::ParameterName, 'The judge''s problem: p1002 (the default), p1176, dp-h, cses-1638, dp-y, cf-559c')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, one object a line')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'guohezu;paths' {
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'Use colour: auto (the default), always or never')
            [CompletionResult]::new('--lang', '--lang', [CompletionResultType]::ParameterName, 'The language: en or zh (中文); else GUOHEZU_LANG, else the system''s')
            [CompletionResult]::new('-i', '-i', [CompletionResultType]::ParameterName, 'Read N M X Y, or an input of --problem, from a file; - is standard input')
            [CompletionResult]::new('--input', '--input', [CompletionResultType]::ParameterName, 'Read N M X Y, or an input of --problem, from a file; - is standard input')
            [CompletionResult]::new('--map', '--map', [CompletionResultType]::ParameterName, 'Read rows of . (free) and # or * (closed), or a JSON matrix of 0 and 1')
            [CompletionResult]::new('--points', '--points', [CompletionResultType]::ParameterName, 'Read H W K, then K closed cells, counted from 1')
            [CompletionResult]::new('--horse', '--horse', [CompletionResultType]::ParameterName, 'Add a horse; may repeat')
            [CompletionResult]::new('--block', '--block', [CompletionResultType]::ParameterName, 'Close one point; may repeat')
            [CompletionResult]::new('--problem', '--problem', [CompletionResultType]::ParameterName, 'The judge''s problem: p1002 (the default), p1176, dp-h, cses-1638, dp-y, cf-559c')
            [CompletionResult]::new('--limit', '--limit', [CompletionResultType]::ParameterName, 'List the first K paths; the default is 20')
            [CompletionResult]::new('--nth', '--nth', [CompletionResultType]::ParameterName, 'Print path number K, from 1 and of any size')
            [CompletionResult]::new('--random', '--random', [CompletionResultType]::ParameterName, 'Draw K paths, uniformly and with replacement')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'Make --random repeatable')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, one object a line')
            [CompletionResult]::new('--all', '--all', [CompletionResultType]::ParameterName, 'List every path')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'guohezu;mistakes' {
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'Use colour: auto (the default), always or never')
            [CompletionResult]::new('--lang', '--lang', [CompletionResultType]::ParameterName, 'The language: en or zh (中文); else GUOHEZU_LANG, else the system''s')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, one object a line')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'guohezu;diagnose' {
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'Use colour: auto (the default), always or never')
            [CompletionResult]::new('--lang', '--lang', [CompletionResultType]::ParameterName, 'The language: en or zh (中文); else GUOHEZU_LANG, else the system''s')
            [CompletionResult]::new('--got', '--got', [CompletionResultType]::ParameterName, 'The answer that a solution gave; it may be negative')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'The table that it printed, N+1 rows of M+1 numbers; - is standard input')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, one object a line')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'guohezu;gen' {
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'Use colour: auto (the default), always or never')
            [CompletionResult]::new('--lang', '--lang', [CompletionResultType]::ParameterName, 'The language: en or zh (中文); else GUOHEZU_LANG, else the system''s')
            [CompletionResult]::new('--cases', '--cases', [CompletionResultType]::ParameterName, 'How many cases; the default is 10')
            [CompletionResult]::new('--name', '--name', [CompletionResultType]::ParameterName, 'Write NAME1.in, NAME1.out and so on; also the name of the task')
            [CompletionResult]::new('--judge', '--judge', [CompletionResultType]::ParameterName, 'Lay the files out for luogu, hydro (also for HUSTOJ) or lemon (LemonLime)')
            [CompletionResult]::new('--time-limit', '--time-limit', [CompletionResultType]::ParameterName, 'The judge''s time limit; by default the problem''s')
            [CompletionResult]::new('--memory-limit', '--memory-limit', [CompletionResultType]::ParameterName, 'The judge''s memory limit; by default the problem''s')
            [CompletionResult]::new('--file-io', '--file-io', [CompletionResultType]::ParameterName, 'Have the judge give solutions NAME.in, and read NAME.out')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'Choose other cases; the default is 0')
            [CompletionResult]::new('--problem', '--problem', [CompletionResultType]::ParameterName, 'The judge''s problem: p1002 (the default), p1176, dp-h, cses-1638, dp-y, cf-559c')
            [CompletionResult]::new('--mod', '--mod', [CompletionResultType]::ParameterName, 'Count modulo P, from 1 to 1e18, such as 1e9+7')
            [CompletionResult]::new('--max', '--max', [CompletionResultType]::ParameterName, 'The longest side; for p1002 it is 20, or 15 on some judges, and may go up to 2000')
            [CompletionResult]::new('--promise', '--promise', [CompletionResultType]::ParameterName, 'What the judge promises of the horse: on-board, not-target, or both with a comma')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, one object a line')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Include inputs with a closed start, which Luogu promises not to use')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'guohezu;audit' {
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'Use colour: auto (the default), always or never')
            [CompletionResult]::new('--lang', '--lang', [CompletionResultType]::ParameterName, 'The language: en or zh (中文); else GUOHEZU_LANG, else the system''s')
            [CompletionResult]::new('--task', '--task', [CompletionResultType]::ParameterName, 'Of several tasks, the one in the folder of this name')
            [CompletionResult]::new('--problem', '--problem', [CompletionResultType]::ParameterName, 'The judge''s problem: p1002 (the default), p1176, dp-h, cses-1638, dp-y, cf-559c')
            [CompletionResult]::new('--mod', '--mod', [CompletionResultType]::ParameterName, 'Count modulo P, from 1 to 1e18, such as 1e9+7')
            [CompletionResult]::new('--max', '--max', [CompletionResultType]::ParameterName, 'The longest side; for p1002 it is 20, or 15 on some judges, and may go up to 2000')
            [CompletionResult]::new('--promise', '--promise', [CompletionResultType]::ParameterName, 'What the judge promises of the horse: on-board, not-target, or both with a comma')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, one object a line')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Include inputs with a closed start, which Luogu promises not to use')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'guohezu;completions' {
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'Use colour: auto (the default), always or never')
            [CompletionResult]::new('--lang', '--lang', [CompletionResultType]::ParameterName, 'The language: en or zh (中文); else GUOHEZU_LANG, else the system''s')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, one object a line')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'guohezu;man' {
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'Use colour: auto (the default), always or never')
            [CompletionResult]::new('--lang', '--lang', [CompletionResultType]::ParameterName, 'The language: en or zh (中文); else GUOHEZU_LANG, else the system''s')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, one object a line')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'guohezu;help' {
            [CompletionResult]::new('check', 'check', [CompletionResultType]::ParameterValue, 'Test a solution, and point at the line that is wrong')
            [CompletionResult]::new('count', 'count', [CompletionResultType]::ParameterValue, 'Print the number of paths, exactly or under a modulus')
            [CompletionResult]::new('show', 'show', [CompletionResultType]::ParameterValue, 'Draw the board, in text or as SVG')
            [CompletionResult]::new('mark', 'mark', [CompletionResultType]::ParameterValue, 'Mark a whole class from a folder or zip of sources')
            [CompletionResult]::new('explain', 'explain', [CompletionResultType]::ParameterValue, 'Explain the count with this board''s own numbers')
            [CompletionResult]::new('play', 'play', [CompletionResultType]::ParameterValue, 'Move the horse and watch the table fill, full screen')
            [CompletionResult]::new('paths', 'paths', [CompletionResultType]::ParameterValue, 'List the paths, pick one by number, or draw at random')
            [CompletionResult]::new('mistakes', 'mistakes', [CompletionResultType]::ParameterValue, 'List the known mistakes, or explain one')
            [CompletionResult]::new('diagnose', 'diagnose', [CompletionResultType]::ParameterValue, 'Name the mistake behind one wrong answer or table')
            [CompletionResult]::new('gen', 'gen', [CompletionResultType]::ParameterValue, 'Write test data that exposes every known mistake')
            [CompletionResult]::new('audit', 'audit', [CompletionResultType]::ParameterValue, 'Verify test data and list the mistakes it lets through')
            [CompletionResult]::new('completions', 'completions', [CompletionResultType]::ParameterValue, 'Print a shell''s completion script')
            [CompletionResult]::new('man', 'man', [CompletionResultType]::ParameterValue, 'Print the manual page')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'guohezu;help;check' {
            break
        }
        'guohezu;help;count' {
            break
        }
        'guohezu;help;show' {
            break
        }
        'guohezu;help;mark' {
            break
        }
        'guohezu;help;explain' {
            break
        }
        'guohezu;help;play' {
            break
        }
        'guohezu;help;paths' {
            break
        }
        'guohezu;help;mistakes' {
            break
        }
        'guohezu;help;diagnose' {
            break
        }
        'guohezu;help;gen' {
            break
        }
        'guohezu;help;audit' {
            break
        }
        'guohezu;help;completions' {
            break
        }
        'guohezu;help;man' {
            break
        }
        'guohezu;help;help' {
            break
        }
    })

    $completions.Where{ $_.CompletionText -like "$wordToComplete*" } |
        Sort-Object -Property ListItemText
}
