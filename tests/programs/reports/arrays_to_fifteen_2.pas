{$R+}
Var
    lu : Array[0..15] Of Array[0..15] Of QWord;
    bx, by, mx, my, a, b : Integer;

Function Kong(p, q : Integer) : Boolean;
Begin
    Kong := ((p = mx) And (q = my)) Or (Abs(p - mx) * Abs(q - my) = 2);
End;

Begin
    Read(bx, by, mx, my);
    For a := 0 To bx Do
        For b := 0 To by Do
        Begin
            lu[a][b] := 0;
            If a + b = 0 Then lu[a][b] := 1;
            If Not Kong(a, b) Then
            Begin
                If a > 0 Then lu[a][b] := lu[a][b] + lu[a - 1][b];  { shang }
                If b > 0 Then lu[a][b] := lu[a][b] + lu[a][b - 1];  { zuo }
            End;
        End;
    WriteLn(lu[bx][by]);
End.
